# Keeps to GNU make 3.81 and BSD install, which is what macOS has.

PREFIX ?= /usr/local
BINDIR ?= $(PREFIX)/bin
DATADIR ?= $(PREFIX)/share
MANDIR ?= $(DATADIR)/man
BASHDIR ?= $(DATADIR)/bash-completion/completions
ZSHDIR ?= $(DATADIR)/zsh/site-functions
FISHDIR ?= $(DATADIR)/fish/vendor_completions.d

CARGO ?= cargo
CARGO_TARGET_DIR ?= target
export CARGO CARGO_TARGET_DIR

PROGRAM = $(CARGO_TARGET_DIR)/release/cursesgames
SOURCES := Cargo.toml Cargo.lock build.rs $(shell find src data man po -type f 2>/dev/null)

.PHONY: all run test accept fmt lint man po soak fuzz pictures install uninstall dist check-windows clean

all: $(PROGRAM)

# A rule for the file, so that `sudo make install` after `make` needs no cargo.
$(PROGRAM): $(SOURCES)
	@scripts/setup.sh build
	$(CARGO) build --release --locked
	@touch "$@"

# For example: make run ARGS="2048 --new"
run: $(PROGRAM)
	@"$(PROGRAM)" $(ARGS)

test:
	@scripts/setup.sh build
	$(CARGO) test --locked

# Rewrites what is made from the source: snapshots of screens, a new game's sample save, and the man pages.
accept: man
	INSTA_UPDATE=always $(CARGO) test --locked --lib

fmt:
	$(CARGO) fmt

lint:
	@scripts/setup.sh build
	$(CARGO) fmt --check
	$(CARGO) check --locked
	$(CARGO) clippy --locked --all-targets -- -D warnings

# Dash and zsh leave the ~ in PREFIX=~/.local as it is, and in quotes it would name a folder.
expand_home = $(patsubst ~/%,$(HOME)/%,$(1))
destination = $(call expand_home,$(DESTDIR))$(call expand_home,$(1))

BIN_FILE = "$(call destination,$(BINDIR))/cursesgames"
MAN_FILE = "$(call destination,$(MANDIR))/man6/cursesgames.6"
MAN_ZH_FILE = "$(call destination,$(MANDIR))/zh_CN/man6/cursesgames.6"
BASH_FILE = "$(call destination,$(BASHDIR))/cursesgames"
ZSH_FILE = "$(call destination,$(ZSHDIR))/_cursesgames"
FISH_FILE = "$(call destination,$(FISHDIR))/cursesgames.fish"
INSTALLED = $(BIN_FILE) $(MAN_FILE) $(MAN_ZH_FILE) $(BASH_FILE) $(ZSH_FILE) $(FISH_FILE)

install: $(PROGRAM)
	@umask 022; for file in $(INSTALLED); do mkdir -p "$$(dirname "$$file")" || exit; done
	install -m 755 "$(PROGRAM)" $(BIN_FILE)
	install -m 644 man/cursesgames.6 $(MAN_FILE)
	install -m 644 man/zh_CN/cursesgames.6 $(MAN_ZH_FILE)
	LC_ALL=C "$(PROGRAM)" completions bash > $(BASH_FILE)
	LC_ALL=C "$(PROGRAM)" completions zsh > $(ZSH_FILE)
	LC_ALL=C "$(PROGRAM)" completions fish > $(FISH_FILE)
	@chmod 644 $(BASH_FILE) $(ZSH_FILE) $(FISH_FILE)

uninstall:
	rm -f $(INSTALLED)

# A tarball, a .deb and a Windows zip, in dist/. For only some: make dist PACKAGES="tarball deb"
dist: $(PROGRAM)
	MAKE="$(MAKE)" scripts/dist.sh $(PACKAGES)

check-windows:
	scripts/windows.sh test

clean:
	$(CARGO) clean
	rm -rf dist

# The man pages are kept in the repository, so that packagers need not run the program.
man:
	$(CARGO) run --quiet --locked -- man --lang en > man/cursesgames.6
	$(CARGO) run --quiet --locked -- man --lang zh > man/zh_CN/cursesgames.6

# A gettext template of every message, from which a PO editor starts a new translation.
po:
	POT_FILE="$(CARGO_TARGET_DIR)/cursesgames.pot" $(CARGO) test --quiet --locked --lib write_template -- --ignored
	@echo "Wrote $(CARGO_TARGET_DIR)/cursesgames.pot"

# A thousand kills, a million random inputs, a full disk and eight copies at once. SOAK_SCALE=10 gives ten times the kills and inputs.
soak:
	$(CARGO) test --locked --profile soak --lib --test soak --test network -- --ignored --test-threads 1 --nocapture soak

fuzz:
	scripts/fuzz.sh

# The README's pictures and animation, from the real program.
pictures: $(PROGRAM)
	xvfb-run -a -s "-screen 0 1280x800x24" scripts/pictures.py "$(PROGRAM)"
