name: Test and release

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch: # builds the downloads too, but publishes nothing

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { os: ubuntu-latest, python: "3.11", command: bash .ci/run }
          - { os: windows-latest, python: "3.13", command: python build/run.py test }
          - { os: macos-latest, python: "3.13", command: python build/run.py test }
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: ${{ matrix.python }}
      - run: ${{ matrix.command }}

  package:
    if: github.ref_type == 'tag' || github.event_name == 'workflow_dispatch'
    needs: test
    strategy:
      fail-fast: false
      matrix:
        include:
          # A package needs about the glibc that it was built on, so Linux is built in an old Debian.
          - os: ubuntu-latest
            container: python:3.13-bookworm
            downloads: Schmear-Linux-x86_64.tar.gz Schmear-Linux-amd64.deb
          - os: windows-latest
            downloads: Schmear.exe Schmear-Setup.exe
          - os: macos-latest
            downloads: Schmear-macOS-arm64.zip Schmear-macOS-arm64.dmg
    container: ${{ matrix.container }}
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        if: runner.os != 'Linux'
        with:
          python-version: "3.13"
      - name: Check that the tag is the version
        if: github.ref_type == 'tag'
        run: test "$GITHUB_REF_NAME" = "v$(python -c 'import schmear; print(schmear.__version__, end="")')"
      - name: Install a virtual screen
        if: runner.os == 'Linux'
        run: apt-get update && apt-get install -y xvfb xauth libxcursor1 libxi6 libxrandr2 libxfixes3 libxss1
      - name: Install NSIS
        if: runner.os == 'Windows'
        run: choco install nsis --yes --no-progress && echo 'C:\Program Files (x86)\NSIS' >> "$GITHUB_PATH"
      - name: Build and smoke-test
        run: python build/run.py package
      - name: Check that it will run on Ubuntu 22.04
        if: runner.os == 'Linux'
        run: dpkg-deb --field dist/*.deb Depends | grep -E 'libc6 \(>= 2\.([12][0-9]|3[0-5])\)'
      - name: Gather the downloads
        run: mkdir downloads && cd dist && mv ${{ matrix.downloads }} ../downloads
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ runner.os }}
          path: downloads

  release:
    if: github.ref_type == 'tag'
    needs: package
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v5
      - uses: actions/download-artifact@v8
        with:
          merge-multiple: true
          path: downloads
      - name: Fetch the source of the LGPL libraries, which must be offered beside the program
        run: xargs curl --fail --location --retry 3 --remote-name-all --output-dir downloads < build/package/lgpl-sources.txt
      - run: cd downloads && sha256sum -- * > ../SHA256SUMS.txt
      - run: gh release create "$GITHUB_REF_NAME" downloads/* SHA256SUMS.txt --verify-tag --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
