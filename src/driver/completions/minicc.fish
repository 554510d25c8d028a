complete -c minicc -n __fish_is_first_arg -a '@COMMANDS@'
complete -c minicc -n 'string match -q -- "-*" (commandline -ct)' -a '@FLAGS@'
