# shellcheck shell=bash
# What the tests of commands share.

enter_scratch_folder() {
  work=$(mktemp -d)
  trap 'rm -rf "$work"' EXIT
  cd "$work" || exit
}

# expect STATUS PATTERN COMMAND...
expect() {
  local expected=$1 pattern=$2 status=0
  shift 2
  "$@" > output 2>&1 || status=$?
  if [[ $status != "$expected" ]] || ! grep -Eq -- "$pattern" output; then
    echo "$*: expected status $expected and /$pattern/, got status $status and:"
    cat output
    exit 1
  fi
}
