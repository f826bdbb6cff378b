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
          # The oldest system on offer, so that the program runs on the newer ones too.
          - { os: ubuntu-22.04, name: linux-x86_64 }
          - { os: macos-latest, name: macos-arm64 }
          - { os: windows-latest, name: windows-x86_64 }
    runs-on: ${{ matrix.os }}
    env:
      FOLDER: vecbook-${{ matrix.name }}
    steps:
      - uses: actions/checkout@v5
      - run: rustup toolchain install stable --profile minimal --no-self-update
      - uses: actions/download-artifact@v4
        with:
          name: site
      - run: unzip -q vecbook-site.zip
      - run: cargo +stable install --locked --profile dist --path . --root built
        env:
          VECBOOK_SITE: ${{ github.workspace }}/vecbook-site
      - name: Export a figure with it
        run: |
          built/bin/vecbook export reflection --step twice -o figure.png
          built/bin/vecbook export reflection --step twice -o figure.html
      - name: Pack it
        run: |
          mkdir "$FOLDER"
          cp -r built/bin/* README.md LICENSE-* assets/fonts/OFL-*.txt docs "$FOLDER"
          if [[ $RUNNER_OS == Windows ]]; then 7z a "$FOLDER.zip" "$FOLDER"; else tar czf "$FOLDER.tar.gz" "$FOLDER"; fi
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
