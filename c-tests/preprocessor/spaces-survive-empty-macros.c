// The white space before something that expands to nothing passes to the next token, which # makes visible.
#define TEXT(...) TEXT_OF(__VA_ARGS__)
#define TEXT_OF(...) #__VA_ARGS__
#define NOTHING
#define SAME(x) x
#define ENDS_EMPTY(x) a x
#define BEGINS_EMPTY(x) x a

const char *texts[] = {
    TEXT([ NOTHING]), TEXT([NOTHING ]), TEXT([ SAME()]), TEXT([SAME( a )]),
    TEXT([ENDS_EMPTY()]), TEXT([BEGINS_EMPTY()]), TEXT(a/**/b
                                                       "\n" '"'),
};
