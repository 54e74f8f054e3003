# On a tag such as v1.2.0: runs every test, then publishes the archives and the static site.
# It has been linted, and has never been run.
name: Release

on:
  push:
    tags: ["v[0-9]*"]

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    container: node:22-bookworm # .ci/run installs Debian's packages
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-go@v6
        with:
          go-version-file: go.mod
      - run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - run: .ci/run

  archives:
    needs: test
    runs-on: ubuntu-latest
    timeout-minutes: 30
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-go@v6
        with:
          go-version-file: go.mod
      - run: go -C tools run ./release -version "$GITHUB_REF_NAME" -o "$RUNNER_TEMP/archives"
      - run: gh release create "$GITHUB_REF_NAME" "$RUNNER_TEMP"/archives/* --verify-tag --generate-notes --prerelease="$TRIAL"
        env:
          GH_TOKEN: ${{ github.token }}
          TRIAL: ${{ contains(github.ref_name, '-') }}

  site:
    needs: test
    # A trial version, such as v1.2.0-rc1, must not reach the tablets that have installed the site.
    if: ${{ !contains(github.ref_name, '-') }}
    runs-on: ubuntu-latest
    timeout-minutes: 30
    concurrency: pages
    permissions:
      contents: read
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-go@v6
        with:
          go-version-file: go.mod
      - run: go -C tools run ./site -version "$GITHUB_REF_NAME" -o "$RUNNER_TEMP/site"
      - uses: actions/upload-pages-artifact@v4
        with:
          path: ${{ runner.temp }}/site
      - id: deploy
        uses: actions/deploy-pages@v4
