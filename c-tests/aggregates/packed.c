// A packed struct has no padding, and its members are accessed with alignment 1.
struct __attribute__((packed)) record { char tag; int length; short checksum; };

int main(void) {
    struct record record = {'r', 30, 5};
    record.length += record.checksum;
    return record.length + sizeof record;
}
