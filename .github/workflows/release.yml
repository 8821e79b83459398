name: Attach the page to a release

on:
  release:
    types: [published]

permissions:
  contents: read

jobs:
  # Apart from attaching, so that the build scripts of crates never hold the right to write.
  build:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: 24
      - run: cargo xtask build
      - uses: actions/upload-artifact@v4
        with:
          name: page
          path: dist/kibitz*.html
          if-no-files-found: error

  attach:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          name: page
      - run: gh release upload "$TAG" kibitz-python.html kibitz.html --clobber
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
          TAG: ${{ github.event.release.tag_name }}
