#compdef minicc
local flags='@FLAGS@'
if [[ $PREFIX == -* ]]; then
    compadd -- ${=flags}
else
    ((CURRENT == 2)) && compadd -- @COMMANDS@
    _files
fi
