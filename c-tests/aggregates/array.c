// Indexing an array is a getelementptr with two indices: through the pointer, then into the array.
int main(void) {
    int squares[5];
    for (int i = 0; i < 5; i++)
        squares[i] = i * i;
    return squares[4];
}
