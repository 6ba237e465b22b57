# Bash completion for mazepath. It reads the command's own help, so it knows every option and choice.
# shellcheck shell=bash

_mazepath() {
    local current=$2 previous=$3 words
    if ((COMP_CWORD == 1)); then
        words="--help --version $("$1" --help | sed -n '/^Subcommands:/,/^$/s/^  \([a-z]\{1,\}\).*/\1/p')"
    elif [[ $current == -* ]]; then
        words=$("$1" "${COMP_WORDS[1]}" --help 2>/dev/null | sed -n 's/^  \(-[^ ]*\).*/\1/p' | tr , ' ')
    elif [[ $previous =~ ^--[a-z-]+$ ]]; then
        words=$("$1" "${COMP_WORDS[1]}" --help 2>/dev/null | sed -n "s/^  $previous \([^ ]*|[^ ]*\).*/\1/p" | tr '|' ' ')
    fi
    # With no match, bash offers file names.
    mapfile -t COMPREPLY < <(compgen -W "${words-}" -- "$current")
}

complete -o default -F _mazepath mazepath
