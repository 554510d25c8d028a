// An enum can name its underlying type.
// flags: -std=c23
enum level : unsigned char { LOW, HIGH = 255 };

enum level raise(enum level level) { return level == LOW ? HIGH : level; }

int main() { return raise(LOW) - 250 + sizeof(enum level); }
