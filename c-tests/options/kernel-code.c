// The flags with which Linux is built show in features, attributes and module flags.
// flags: --target=x86_64-linux-gnu -fno-PIE -mcmodel=kernel -mno-sse -mno-mmx -mno-3dnow -mno-80387 -mstack-alignment=8 -mskip-rax-setup -mretpoline-external-thunk -mindirect-branch-cs-prefix -mfunction-return=thunk-extern -mharden-sls=all -fstack-protector -mstack-protector-guard=tls -mstack-protector-guard-reg=gs -mstack-protector-guard-offset=40
_Static_assert(__code_model_kernel__, "");
int call(int (*function)(void)) { return function(); }
