// Two floats share an SSE register, so three travel as `<2 x float>, float`.
struct vector { float x, y, z; };

struct vector scale(struct vector v, float factor) { return (struct vector){v.x * factor, v.y * factor, v.z * factor}; }

int main(void) {
    struct vector v = {1, 2, 3};
    return scale(v, 2).z;
}
