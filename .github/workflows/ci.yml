name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  checks:
    runs-on: ubuntu-latest
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v4
      # A newer clippy brings new lints, so the version moves only by a commit.
      - run: rustup toolchain install 1.95 --profile minimal -c rustfmt -c clippy && rustup default 1.95
      - uses: Swatinem/rust-cache@v2
      - run: .ci/run
