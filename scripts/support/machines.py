"""The targets, and how programs for those that can be run here are linked and run."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Machine:
    """How programs for a target are built and run on an x86-64 Linux host."""

    gcc: str
    emulator: list[str]
    # In the form that scripts/install-tools takes.
    tools: list[str]


def emulated(processor: str, debian_name: str) -> Machine:
    triple, emulator = f"{processor}-linux-gnu", f"qemu-{processor}"
    library = f"/usr/{triple}/lib/libc.a=libc6-dev-{debian_name}-cross"
    return Machine(f"{triple}-gcc", [emulator], [f"{triple}-gcc=gcc-{triple}", f"{emulator}=qemu-user", library])


I386_LIBRARIES = ["/usr/i686-linux-gnu/lib/libc.a=libc6-dev-i386-cross", "/usr/lib32/libc.a=libc6-dev-i386"]
MACHINES = {
    "x86_64-pc-linux-gnu": Machine("gcc", [], ["gcc"]),
    "i386-linux-gnu": Machine("i686-linux-gnu-gcc", [], ["i686-linux-gnu-gcc=gcc-i686-linux-gnu", *I386_LIBRARIES]),
    "aarch64-linux-gnu": emulated("aarch64", "arm64"),
    "riscv64-linux-gnu": emulated("riscv64", "riscv64"),
}
TARGETS = [*MACHINES, "arm64-apple-macosx", "x86_64-w64-windows-gnu", "wasm32-wasi"]
