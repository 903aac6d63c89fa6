//! Finds this machine's addresses, and a host's.

use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr, ToSocketAddrs};

use crate::files::cause_of;
use crate::i18n::tr;
use crate::ui::{clean, truncate};

const DEFAULT_PORT: u16 = 7653;
pub const LOOPBACK: IpAddr = IpAddr::V4(Ipv4Addr::LOCALHOST);
/// The beginnings of the names of interfaces that lead to containers, virtual machines or tunnels.
const VIRTUAL_INTERFACES: [&str; 11] =
    ["docker", "br-", "veth", "virbr", "vmnet", "vboxnet", "lxc", "tun", "utun", "vethernet", "vmware"];

/// Which addresses the program may use.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Network {
    #[default]
    Any,
    /// Only loopback is used, with no name look-ups and no default port, so that a test can safely press keys at
    /// random.
    Loopback,
}

impl Network {
    /// Returns the port that a host tries first. With 0 the system chooses.
    pub fn usual_port(self) -> u16 {
        if self == Self::Any { DEFAULT_PORT } else { 0 }
    }

    /// Lists this machine's addresses on the networks that are up, with the one that friends most likely share first.
    /// The system lists them, so no packet is sent.
    pub fn own_addresses(self) -> Vec<IpAddr> {
        let mut interfaces = if self == Self::Any { if_addrs::get_if_addrs().unwrap_or_default() } else { Vec::new() };
        interfaces.retain(|it| it.is_oper_up() && it.ip().is_ipv4() && !it.is_loopback() && !it.is_link_local());
        interfaces.sort_by_key(|interface| preference(&interface.name, interface.ip()));
        interfaces.iter().map(if_addrs::Interface::ip).collect()
    }

    /// Returns the address at which other machines reach a listening socket.
    pub fn address_for_others(self, listening: SocketAddr) -> SocketAddr {
        let own = listening.ip().is_unspecified().then(|| self.own_addresses()).and_then(|all| all.first().copied());
        own.map_or_else(|| address_from_here(listening), |ip| SocketAddr::new(ip, listening.port()))
    }

    /// Reads `HOST:PORT` or `HOST`. Looking up a name may block.
    pub fn resolve(self, text: &str) -> Result<Vec<SocketAddr>, String> {
        let shown = truncate(&clean(text), 80);
        let unknown = |cause: String| tr!("\"{address}\" is not an address: {cause}", address = shown, cause);
        let found = match (text.parse::<SocketAddr>(), text.trim_matches(['[', ']']).parse::<IpAddr>()) {
            (Ok(address), _) => Ok(vec![address]),
            (_, Ok(ip)) => Ok(vec![SocketAddr::new(ip, DEFAULT_PORT)]),
            _ if self == Self::Loopback => Ok(Vec::new()),
            _ if text.contains(':') => text.to_socket_addrs().map(Vec::from_iter),
            _ => (text, DEFAULT_PORT).to_socket_addrs().map(Vec::from_iter),
        };
        let mut addresses = found.map_err(|error| unknown(cause_of(&error)))?;
        addresses.retain(|address| self == Self::Any || address.ip().is_loopback());
        addresses.sort_by_key(SocketAddr::is_ipv6);
        if addresses.is_empty() { Err(unknown(tr!("no machine has that name"))) } else { Ok(addresses) }
    }
}

/// Orders interfaces: real ones before virtual ones, and then the ranges of home networks first.
fn preference(name: &str, address: IpAddr) -> (bool, u8) {
    let range = match address {
        IpAddr::V4(address) if address.octets()[..2] == [192, 168] => 0,
        IpAddr::V4(address) if address.octets()[0] == 10 => 1,
        IpAddr::V4(address) if address.is_private() => 2,
        _ => 3,
    };
    (VIRTUAL_INTERFACES.iter().any(|prefix| name.to_lowercase().starts_with(prefix)), range)
}

/// Returns the address at which this machine reaches a listening socket of its own.
pub fn address_from_here(listening: SocketAddr) -> SocketAddr {
    match listening.ip() {
        ip if !ip.is_unspecified() => listening,
        IpAddr::V4(_) => SocketAddr::new(LOOPBACK, listening.port()),
        IpAddr::V6(_) => SocketAddr::new(Ipv6Addr::LOCALHOST.into(), listening.port()),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_port_may_be_left_out() {
        for (text, whole) in [("127.0.0.1", "127.0.0.1:7653"), ("[::1]", "[::1]:7653"), ("[::1]:9", "[::1]:9")] {
            assert_eq!(Network::Any.resolve(text).unwrap()[0].to_string(), whole);
        }
    }

    #[test]
    fn a_real_interface_is_offered_before_a_virtual_one() {
        assert!(preference("wlan0", [172, 20, 0, 5].into()) < preference("virbr0", [192, 168, 122, 1].into()));
    }
}
