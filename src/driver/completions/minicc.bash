_minicc() {
    local word=${COMP_WORDS[COMP_CWORD]} choices=
    if [[ $word == -* ]]; then
        choices='@FLAGS@'
    elif ((COMP_CWORD == 1)); then
        choices='@COMMANDS@'
    fi
    mapfile -t COMPREPLY < <(compgen -W "$choices" -f -- "$word")
}
complete -o filenames -F _minicc minicc
