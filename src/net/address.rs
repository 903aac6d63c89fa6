//! Where a host is.

use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr, ToSocketAddrs};

use crate::files::cause_of;
use crate::i18n::tr;
use crate::ui::clean;

pub const DEFAULT_PORT: u16 = 7653;
pub const LOOPBACK: IpAddr = IpAddr::V4(Ipv4Addr::LOCALHOST);

/// This machine's addresses on its networks, the likeliest first. The system lists them, so no
/// packet is sent. Tests, which press keys at random, are shown none.
pub fn local_networks() -> Vec<IpAddr> {
    let interfaces = if cfg!(test) { Vec::new() } else { if_addrs::get_if_addrs().unwrap_or_default() };
    let is_useful = |address: &IpAddr| address.is_ipv4() && !address.is_loopback();
    let mut addresses: Vec<IpAddr> = interfaces.iter().map(if_addrs::Interface::ip).filter(is_useful).collect();
    addresses.sort_by_key(|address| match address {
        IpAddr::V4(address) if address.octets()[..2] == [192, 168] => 0,
        IpAddr::V4(address) if address.octets()[0] == 10 => 1,
        IpAddr::V4(address) if address.is_private() => 2,
        _ => 3,
    });
    addresses
}

/// How this machine reaches a listener of its own.
pub fn from_here(listening: SocketAddr) -> SocketAddr {
    match listening.ip() {
        ip if !ip.is_unspecified() => listening,
        IpAddr::V4(_) => SocketAddr::new(LOOPBACK, listening.port()),
        IpAddr::V6(_) => SocketAddr::new(Ipv6Addr::LOCALHOST.into(), listening.port()),
    }
}

/// How other machines reach it.
pub fn from_afar(listening: SocketAddr) -> SocketAddr {
    let network = listening.ip().is_unspecified().then(local_networks).and_then(|all| all.first().copied());
    network.map_or_else(|| from_here(listening), |ip| SocketAddr::new(ip, listening.port()))
}

/// Reads `HOST:PORT` or `HOST`. Looking up a name may block. Tests can name only loopback.
pub fn resolve(text: &str) -> Result<Vec<SocketAddr>, String> {
    let unknown = |cause: String| tr!("\"{address}\" is not an address: {cause}", address = clean(text), cause);
    let found = match (text.parse::<SocketAddr>(), text.trim_matches(['[', ']']).parse::<IpAddr>()) {
        (Ok(address), _) => Ok(vec![address]),
        (_, Ok(ip)) => Ok(vec![SocketAddr::new(ip, DEFAULT_PORT)]),
        _ if cfg!(test) => Ok(Vec::new()),
        _ if text.contains(':') => text.to_socket_addrs().map(Vec::from_iter),
        _ => (text, DEFAULT_PORT).to_socket_addrs().map(Vec::from_iter),
    };
    let mut addresses = found.map_err(|error| unknown(cause_of(&error)))?;
    addresses.retain(|address| !cfg!(test) || address.ip().is_loopback());
    addresses.sort_by_key(SocketAddr::is_ipv6);
    if addresses.is_empty() { Err(unknown(tr!("no machine has that name"))) } else { Ok(addresses) }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_port_may_be_left_out() {
        for (text, whole) in [("127.0.0.1", "127.0.0.1:7653"), ("[::1]", "[::1]:7653"), ("[::1]:9", "[::1]:9")] {
            assert_eq!(resolve(text).unwrap()[0].to_string(), whole);
        }
    }
}
