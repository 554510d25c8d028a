// Each parameter of #embed may be given once, in either spelling.
// flags: -std=c23
const char head[] = {
#embed __FILE__ limit(2) __limit__(3) // error: the embed parameter 'limit' is given twice
};
