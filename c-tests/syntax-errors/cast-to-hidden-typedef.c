// Once an enumerator has hidden a typedef name, that name in parentheses is no cast.
typedef int T;
int run(int n) {
    return (enum { T })0 + (T)n; // error: expected an operator, found 'n'
}
