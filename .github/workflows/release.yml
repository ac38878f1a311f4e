# A tag such as v0.1.0 builds and tests on every system, and then publishes the binaries.
# Run by hand, it only builds and tests.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          # An older Linux, so that the binary asks for an older C library.
          - { runner: ubuntu-22.04, target: x86_64-unknown-linux-gnu }
          - { runner: ubuntu-22.04-arm, target: aarch64-unknown-linux-gnu }
          - { runner: macos-15-intel, target: x86_64-apple-darwin }
          - { runner: macos-15, target: aarch64-apple-darwin }
          - { runner: windows-latest, target: x86_64-pc-windows-msvc, suffix: .exe }
    runs-on: ${{ matrix.runner }}
    steps:
      - uses: actions/checkout@v4
      - run: rustup update stable --no-self-update && rustup default stable
      - run: cargo test --locked
      - run: cargo build --locked --release --target ${{ matrix.target }}
      - name: Pack it under the name that Cargo.toml gives cargo binstall
        run: |
          binary=target/${{ matrix.target }}/release/outflank${{ matrix.suffix }}
          tag=v$("$binary" --version | cut -d' ' -f2)
          if [ "$GITHUB_REF_TYPE" = tag ] && [ "$GITHUB_REF_NAME" != "$tag" ]; then
            echo "the tag is $GITHUB_REF_NAME, but Cargo.toml has $tag" >&2
            exit 1
          fi
          name=outflank-${{ matrix.target }}-$tag
          mkdir "$name"
          cp "$binary" README.md CHANGELOG.md LICENSE "$name"
          tar czf "$name.tgz" "$name"
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.target }}
          path: outflank-*.tgz

  publish:
    if: github.ref_type == 'tag'
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          merge-multiple: true
      - run: sha256sum -- *.tgz > SHA256SUMS
      - run: gh release create "$GITHUB_REF_NAME" ./*.tgz SHA256SUMS --repo "$GITHUB_REPOSITORY" --notes "CHANGELOG.md says what is new."
        env:
          GH_TOKEN: ${{ github.token }}
