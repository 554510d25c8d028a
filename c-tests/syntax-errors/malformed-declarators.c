// Declarators and lists of them.
int 2fast; // error: expected a name to declare
int [3] numbers; // error: expected a name to declare, found '['
int add(int a, ); // error: expected a parameter, found ')'
int scale(int a int b); // error: expected ')', found 'int'
void fill(int row[static]); // error: needs a size
int width, // error: expected ';' at the end of this declaration
int height;
enum size { small medium, large }; // error: expected ',' after 'small'
int largest = medium + large;
