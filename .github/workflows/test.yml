name: Test
on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:
permissions:
  contents: read
jobs:
  # The unit and table tests, and the host tests in desktop VS Code.
  desktop:
    strategy:
      fail-fast: false
      matrix:
        include:
          - os: ubuntu-latest
            display: xvfb-run --auto-servernum
          - os: macos-latest
          - os: windows-latest
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    env:
      FIFTH_HOST: electron
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v6
        with:
          node-version: 20
          cache: npm
      - run: npm ci
      - run: ${{ matrix.display }} npm test -- --no-linux --no-browser
      - if: failure()
        uses: actions/upload-artifact@v6
        with:
          name: screenshots-${{ matrix.os }}
          path: test-results
          if-no-files-found: ignore

  # Everything, with Debian's browsers, and code-server and the oldest VS Code from conda-forge.
  debian:
    runs-on: ubuntu-latest
    timeout-minutes: 45
    container:
      image: node:20-bookworm
      # One test makes network namespaces.
      options: --privileged --init --shm-size=2g
    steps:
      - uses: actions/checkout@v5
      - uses: mamba-org/setup-micromamba@v3
        with:
          init-shell: none
          generate-run-shell: false
      - run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - run: .ci/run
      - if: failure()
        uses: actions/upload-artifact@v6
        with:
          name: screenshots-debian
          path: test-results
          if-no-files-found: ignore
