// Other spellings of brackets and #. Trigraphs exist only in the strict standards.
// flags: -std=c11
%:define LAST 2

int main(void) <%
    int values<::> = ??< 1, 2, 4 ??>;
    return values??(LAST??) ??! values<:0:>;
%>
