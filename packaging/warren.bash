# Completion for warren. It reads the program's own help, so it knows every command and option.
_warren() {
    local program=$1 word=$2 previous=$3 verb=play verbs help words=
    verbs=$("$program" --help | sed -n 's/^  \([a-z][a-z]*\) .*/\1/p')
    if ((COMP_CWORD > 1)) && grep -qxF -- "${COMP_WORDS[1]}" <<<"$verbs"; then
        verb=${COMP_WORDS[1]}
    fi
    help=$("$program" "$verb" --help)
    if [[ $word == -* ]]; then
        words=$(sed -n 's/^  \(-., \)\{0,1\}\(--[a-z0-9-]*\).*/\2/p' <<<"$help")
    elif [[ $previous =~ ^--[a-z0-9-]+$ ]]; then
        # A game's option lists its choices on the next line.
        words=$(sed -n "/^  $previous NAME/{n;s/,//g;s/ (default.*//p;}" <<<"$help")
    elif ((COMP_CWORD == 1)); then
        words=$verbs
    fi
    mapfile -t COMPREPLY < <(compgen -W "$words" -- "$word")
}
complete -o default -F _warren warren
