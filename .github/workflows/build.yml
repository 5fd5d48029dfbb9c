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
          # The oldest Linux on offer: a package needs the glibc that it was built on, or a later one.
          - { os: ubuntu-22.04, download: Schmear-Linux-x86_64.tar.gz }
          - { os: windows-latest, download: Schmear.exe }
          - { os: macos-latest, download: Schmear-macOS-arm64.zip }
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - name: Check that the tag is the version
        if: github.ref_type == 'tag'
        run: test "$GITHUB_REF_NAME" = "v$(python -c 'import schmear; print(schmear.__version__, end="")')"
      - name: Install a virtual screen
        if: runner.os == 'Linux'
        run: sudo apt-get update && sudo apt-get install -y xvfb
      - name: Build and smoke-test
        run: python build/run.py package
      - uses: actions/upload-artifact@v5
        with:
          name: ${{ matrix.download }}
          path: dist/${{ matrix.download }}
          if-no-files-found: error

  release:
    if: github.ref_type == 'tag'
    needs: package
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v6
        with:
          merge-multiple: true
      - run: sha256sum Schmear* > SHA256SUMS.txt
      - run: gh release create "$GITHUB_REF_NAME" Schmear* SHA256SUMS.txt --verify-tag --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
