#!/bin/sh
# A double click on this file starts Truhla on a Mac.

cd "$(dirname "$0")" || exit

stay_open() {
    printf '\nPress Enter to close. / Okno zavřeš klávesou Enter. '
    read -r _
    exit 1
}

# A Mac's own python3 is too old, and may only offer to install the developer tools.
for python in python3.13 python3.12 python3.11 python3.14 python3 python; do
    if "$python" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null; then
        "$python" play "$@" || stay_open
        exit
    fi
done

echo "Truhla needs Python 3.11 or later. Get it at https://www.python.org/downloads/ and open this file again."
echo "Truhla potřebuje Python 3.11 nebo novější. Stáhni ho z https://www.python.org/downloads/ a otevři tento soubor znovu."
stay_open
