/* Copies a file as people save it to standard output, as a judge would give it: without a byte
 * order mark or a final Ctrl-Z, and not in UTF-16. The input section of a solver does the reading.
 */
#define main solve
#include SOLVER /* NOLINT(bugprone-suspicious-include) */
#undef main

int main(int argc, char **argv) {
    start(argc, argv);
    for (int32_t c = peek(); c != END; c = advance()) {
        if (c >= 0 && c < 0x80)
            putchar(c);
        else if (c == NO_BREAK_SPACE || c == IDEOGRAPHIC_SPACE) /* made visible, to be refused */
            fputs(c == NO_BREAK_SPACE ? "<no-break-space>" : "<full-width-space>", stdout);
        else if (c == ELLIPSIS)
            fputs("…", stdout);
        else if (c != BYTE_ORDER_MARK && input.encoding == BYTES)
            fwrite(input.next, 1, input.peeked, stdout);
        else if (c != BYTE_ORDER_MARK)
            printf("<%s>", describe(c));
    }
    finish();
    return 0;
}
