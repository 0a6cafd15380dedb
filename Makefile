# The README's commands. CMake does the work.
BUILD ?= build
CMAKE_FLAGS ?=
PREFIX ?= /usr/local
FUZZ_SECONDS ?= 600
JOBS ?= $(shell getconf _NPROCESSORS_ONLN)

.PHONY: all play core test test-python soak fuzz aarch64 windows test-windows replays install deb dist format clean

all:
	@scripts/install-packages play
	@test -f $(BUILD)/build.ninja || cmake -B $(BUILD) -G Ninja -DWARREN_TESTS=OFF $(CMAKE_FLAGS)
	@cmake --build $(BUILD) --target warren libwarren manual

# make play ARGS="path/to/Share1.j2l"
play: all
	@$(BUILD)/warren play --picture $(BUILD)/play.png $(ARGS)

core: all
	@scripts/install-packages test
	@cmake -B $(BUILD) -G Ninja $(CMAKE_FLAGS)
	@cmake --build $(BUILD) --target warren_libretro

test:
	@scripts/install-packages test
	@cmake -B $(BUILD) -G Ninja -DWARREN_TESTS=ON $(CMAKE_FLAGS)
	@cmake --build $(BUILD)
	@ctest --test-dir $(BUILD) --output-on-failure --parallel $(JOBS)

test-python: all
	@scripts/test-python $(BUILD)

# Bots battle online, on this machine alone: 32 at 5% loss, and then 8 at 20%.
SOAK_MINUTES ?= 10
soak: all
	@python3 -B tests/net/soak.py $(BUILD)/warren 32 5 $(SOAK_MINUTES)
	@python3 -B tests/net/soak.py $(BUILD)/warren 8 20 $(SOAK_MINUTES)

# make fuzz FUZZ_SECONDS=60 HARNESSES="levels states"
fuzz:
	@scripts/install-packages fuzz
	@CC=clang cmake -B build-fuzz -G Ninja -DWARREN_FUZZ=ON -DWARREN_SANITIZE=ON $(CMAKE_FLAGS)
	@cmake --build build-fuzz --target warren-fuzz
	@scripts/fuzz build-fuzz $(FUZZ_SECONDS) $(HARNESSES)

aarch64: all
	@scripts/install-packages cross
	@scripts/compare-aarch64 $(BUILD) build-aarch64 "$(WARREN_TEST_DATA)"

# The native build compiles the built-in content, which is the same on every system.
windows: all
	@scripts/install-packages windows
	@ports=$$(python3 -B scripts/build_ports.py windows --jobs $(JOBS)) && \
	    cmake -B build-windows -G Ninja --toolchain cmake/Windows.toolchain.cmake $(CMAKE_FLAGS) \
	    -DWARREN_PORTS="$$ports" -DWARREN_BUILTIN_SOURCE="$(abspath $(BUILD))/builtin_files.c"
	@cmake --build build-windows
	@cpack --config build-windows/CPackConfig.cmake -B build-windows

test-windows: windows
	@scripts/install-packages wine
	@cmake --build build-windows --target warren-tests
	@python3 -B tests/windows/under_wine.py $(BUILD)/warren build-windows

# After a change to the rules.
replays: all
	@scripts/remake-replays $(BUILD)/warren "$(WARREN_TEST_DATA)"

.PHONY: web serve check-web web-tools test-web bench-web

web: all
	@scripts/install-packages web
	@cmake --build $(BUILD) --target web-packs
	@ports=$$(python3 -B scripts/build_ports.py web --jobs $(JOBS)) && \
	    emcmake cmake -B build-web -G Ninja $(CMAKE_FLAGS) \
	    -DWARREN_PORTS="$$ports" -DWARREN_WEB_PACKS="$(abspath $(BUILD))"
	@cmake --build build-web

# make serve PORT=8080
PORT ?= 8000
serve: web
	@(sleep 1 && python3 -m webbrowser http://127.0.0.1:$(PORT)/ >/dev/null) &
	@python3 -m http.server --bind 127.0.0.1 --directory build-web/site $(PORT)

node_modules: package-lock.json
	@npm ci --no-audit --no-fund

check-web: node_modules
	@npm run -s lint
	@npm run -s types

web-tools: web node_modules
	@scripts/install-packages browser
	@cmake -B $(BUILD) -G Ninja -DWARREN_TESTS=ON $(CMAKE_FLAGS)
	@cmake --build $(BUILD) --target web-native

test-web: web-tools
	@cmake --build build-web --target web-sizes warren-tests
	@WARREN_BUILD=$(BUILD) npm test

bench-web: web-tools
	@WARREN_BUILD=$(BUILD) node tests/app/web/bench.js

install: all
	@cmake --install $(BUILD) --prefix $(PREFIX)

deb: all core
	@cpack --config $(BUILD)/CPackConfig.cmake -B $(BUILD)

# What a release offers, in build-dist. Older packages in the build folders would go along.
dist: VERSION = $(shell awk '/^project/ { print $$3 }' CMakeLists.txt)
dist:
	@rm -rf build-dist $(BUILD)/*.deb build-windows/*.zip
	@$(MAKE) --no-print-directory deb windows web
	@mkdir build-dist
	@cp $(BUILD)/*.deb build-windows/*.zip build-dist
	@cd build-web && cmake -E tar cf ../build-dist/warren-$(VERSION)-web.zip --format=zip site
	@cd build-dist && sums=$$(sha256sum -- *) && echo "$$sums" | tee SHA256SUMS

format:
	@git ls-files -z --cached --others --exclude-standard '*.c' '*.h' | xargs -0 clang-format -i

clean:
	rm -rf build build-*
