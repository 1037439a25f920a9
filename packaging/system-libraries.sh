#!/bin/sh
# Makes sure of what Qt and venv need on Debian and its kin, and of any packages named as arguments.
# As root it installs what is missing; otherwise it prints the command.
set -eu
command -v dpkg-query >/dev/null || exit 0

wanted="$(cat "$(dirname "$0")/debian-libraries.txt") $*"
"${PYTHON:-python3}" -c 'import ensurepip' 2>/dev/null || wanted="$wanted python3-venv"

# A renamed package, such as libglib2.0-0t64, still provides its old name.
present=$(dpkg-query -W -f '${db:Status-Status} ${Package} ${Provides}\n' | grep '^installed' | tr ' ,' '\n\n')
missing=""
for package in $wanted; do
    echo "$present" | grep -qxF "$package" || missing="$missing $package"
done
[ -n "$missing" ] || exit 0

if [ "$(id -u)" -ne 0 ]; then
    echo "cluedesk needs some system packages. Install them, then try again:" >&2
    echo "    sudo apt-get install$missing" >&2
    exit 1
fi
apt-get update -qq
# shellcheck disable=SC2086
DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends $missing >/dev/null
