name: Test

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    # Debian's image, since .ci/run installs Debian's Chromium and Redis.
    container: node:26-bookworm
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
        with:
          fetch-depth: 0
      - run: git config --global --add safe.directory '*'
      - run: bash .ci/run
      - if: github.event_name == 'pull_request'
        run: npm run check:changesets
