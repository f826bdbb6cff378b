# Builds the three desktop programs and the site for a tag, and puts them in a draft release.
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  desktop:
    # Each program carries the site's, so that it can save a lesson as a web page.
    needs: site
    strategy:
      fail-fast: false
      matrix:
        include:
          # An older Linux than the runner's, so that the program runs on older systems too.
          - { os: ubuntu-latest, system: linux, name: linux-x86_64, container: "rust:1-bookworm" }
          - { os: macos-latest, system: macos, name: macos-arm64 }
          - { os: windows-latest, system: windows, name: windows-x86_64 }
    runs-on: ${{ matrix.os }}
    container: ${{ matrix.container }}
    env:
      RUSTUP_TOOLCHAIN: stable
      PROGRAM: target/dist/vecbook${{ matrix.system == 'windows' && '.exe' || '' }}
      # Then nobody has to install Microsoft's C runtime first.
      CARGO_TARGET_X86_64_PC_WINDOWS_MSVC_RUSTFLAGS: -C target-feature=+crt-static
    steps:
      - uses: actions/checkout@v5
      - run: rustup toolchain install stable --profile minimal --no-self-update
      - run: cargo test --locked
      - uses: actions/download-artifact@v4
        with:
          name: site
      - run: unzip -q vecbook-site.zip
      - name: Build it
        env:
          VECBOOK_SITE: vecbook-site
        run: |
          icon=()
          if [[ $RUNNER_OS == Windows ]]; then
            llvm-rc packaging/vecbook.rc
            icon=(-C link-arg=packaging/vecbook.res)
          fi
          cargo rustc --locked --profile dist --bin vecbook -- "${icon[@]}"
      - name: Export a figure and a web page with it
        run: |
          "$PROGRAM" export reflection --step twice -o figure.png
          "$PROGRAM" export reflection --step twice -o figure.html
      - run: packaging/pack ${{ matrix.system }} "$PROGRAM" vecbook-${{ matrix.name }}
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.name }}
          path: vecbook-${{ matrix.name }}.*

  site:
    runs-on: ubuntu-latest
    env:
      RUSTUP_TOOLCHAIN: stable
    steps:
      - uses: actions/checkout@v5
      - run: rustup toolchain install stable --profile minimal --no-self-update --target wasm32-unknown-unknown
      - run: npm install --global binaryen
      - run: web/build vecbook-site
      - run: zip -r vecbook-site.zip vecbook-site
      - uses: actions/upload-artifact@v4
        with:
          name: site
          path: vecbook-site.zip

  release:
    needs: [desktop, site]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --draft --generate-notes vecbook-*
        env:
          GH_TOKEN: ${{ github.token }}
