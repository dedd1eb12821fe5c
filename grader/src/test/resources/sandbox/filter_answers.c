/* Prints what the sandbox's filter answers to a few of arm64's calls. An emulator cannot apply a filter, so this
 * steps through its rules, with numbers from the kernel's table and not from the headers that the filter used. */
#include "filter.c"
#include <stdio.h>
#include <string.h>

static void ask(const char *name, struct seccomp_data call) {
    unsigned value = 0;
    for (struct sock_filter *rule = rules; rule < rules + length; rule++) {
        if (rule->code == (BPF_LD | BPF_W | BPF_ABS)) memcpy(&value, (char *)&call + rule->k, sizeof value);
        if (rule->code == (BPF_ALU | BPF_AND | BPF_K)) value &= rule->k;
        if (rule->code == (BPF_RET | BPF_K)) return (void)printf("%s refused\n", name);
        if (BPF_CLASS(rule->code) == BPF_JMP)
            rule += (BPF_OP(rule->code) == BPF_JEQ ? value == rule->k : value >= rule->k) ? rule->jt : rule->jf;
    }
    printf("%s allowed\n", name);
}

#define ASK(name, number, ...) ask(name, (struct seccomp_data){number, AUDIT_ARCH_AARCH64, 0, {__VA_ARGS__}})

int main(void) {
    refuse_unowned_memory(), refuse_addresses(), refuse_reaching_own_user();
    ASK("openat", 56, 0), ASK("socket", 198, 2), ASK("connect", 203, 0), ASK("mount", 40, 0), ASK("fchmodat", 53, 0);
    ASK("streams", 199, 1, 1), ASK("datagrams", 199, 1, 2), ASK("own-limit", 261, 0), ASK("other-limit", 261, 7);
    ask("32-bit", (struct seccomp_data){.nr = 281, .arch = AUDIT_ARCH_ARM});
    return 0;
}
