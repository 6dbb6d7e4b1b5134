#include "probes.h"

#include <string.h>

#include "../compare.h"
#include "checked_runs.h"
#include "wrong_output.h"

enum { MAX_PICTURE = 128 };
enum { TRANSPOSED = 1, REVERSED = 2, MIRRORED = 4 }; /* the bits of a way */

typedef struct {
    Failure run;
    size_t cells;
    int32_t rows[MAX_PICTURE], columns[MAX_PICTURE]; /* where the picture's cells went */
} Trial;

typedef enum { SAYS_NOTHING, UNFORESEEN, AS_PREDICTED, WORTH_SHOWING } Reply;

static int32_t larger(int32_t a, int32_t b) { return a > b ? a : b; }

/* The grid that holds a picture of this size: a small one, or the least that can. */
static Grid frame_for(const Probe *probe, int32_t rows, int32_t columns) {
    const int32_t side =
        STATEMENT.shape == RECTANGLE ? larger(rows, columns) + 2 : STATEMENT.small_side;
    return probe->at_edge && STATEMENT.shape == RECTANGLE ? (Grid){rows, columns, NULL}
                                                          : (Grid){side, side, NULL};
}

static Grid draw(const Probe *probe, int32_t way, Trial *trial) {
    char cells[MAX_PICTURE];
    int32_t rows = 1, columns = 0, column = 0;
    trial->cells = 0;
    for (const char *c = probe->picture; *c; c++) {
        if (strchr(STATEMENT.cells, *c)) {
            trial->rows[trial->cells] = rows - 1;
            trial->columns[trial->cells] = column;
            cells[trial->cells++] = *c;
        }
        rows += *c == '/';
        column = *c == '/' ? 0 : column + 1;
        columns = larger(columns, column);
    }
    const Grid frame = frame_for(probe, rows, columns);
    Grid grid = way & TRANSPOSED ? (Grid){frame.columns, frame.rows, NULL} : frame;
    grid.cells = memset(allocate(area(&grid)), STATEMENT.filler, area(&grid));
    for (size_t i = 0; i < trial->cells; i++) {
        int32_t down = trial->rows[i] + (probe->at_edge ? 0 : (frame.rows - rows) / 2);
        int32_t right = trial->columns[i] + (probe->at_edge ? 0 : (frame.columns - columns) / 2);
        down = way & REVERSED ? frame.rows - 1 - down : down;
        right = !(way & REVERSED) != !(way & MIRRORED) ? frame.columns - 1 - right : right;
        trial->rows[i] = way & TRANSPOSED ? right : down;
        trial->columns[i] = way & TRANSPOSED ? down : right;
        *cell_at(&grid, trial->rows[i], trial->columns[i]) = cells[i];
    }
    return grid;
}

/* The answer as the table writes it; "" for a grid that is also wrong outside the picture. */
static String answer_of(const Trial *trial) {
    const Outcome *const outcome = &trial->run.outcome;
    if (!STATEMENT.answer_is_grid)
        return string_of(trimmed(outcome->found));
    String answer = NOTHING, rest = string_of(outcome->found);
    for (size_t i = 0; i < trial->cells; i++) {
        const size_t row = (size_t)trial->rows[i] + 1, column = (size_t)trial->columns[i];
        const Text line = line_number(text_of(rest.text), row);
        if (column >= length_of(line))
            return NOTHING;
        answer.text[i] = line.start[column];
        rest.text[line.start + column - rest.text] =
            line_number(outcome->expected, row).start[column];
    }
    return outputs_agree(outcome->expected, text_of(rest.text)) ? answer : NOTHING;
}

static bool is_predicted(const char *wrong, const char *answer) {
    size_t same = 0;
    while (answer[same] && (wrong[same] == answer[same] || wrong[same] == '?'))
        same++;
    if (!answer[same] && strcspn(wrong, "|") == same)
        return true;
    return strchr(wrong, '|') && is_predicted(strchr(wrong, '|') + 1, answer);
}

static Reply reply_to(const Probe *probe, const Trial *trial, Verdict sought) {
    const Outcome *const outcome = &trial->run.outcome;
    if (outcome->verdict >= TLE)
        return probe->wrong ? WORTH_SHOWING : AS_PREDICTED;
    if (outcome->verdict != WA || sought >= TLE)
        return SAYS_NOTHING;
    if (is_predicted(probe->wrong, answer_of(trial).text))
        return AS_PREDICTED;
    return outcome->usage.ending == FLOODED || *wrong_form(outcome->expected, outcome->found).text
               ? WORTH_SHOWING
               : UNFORESEEN;
}

/* Tries a row each of its ways. A run that says something replaces `run`. */
static Reply try_row(const Probe *probe, Verdict sought, Failure *run) {
    const int32_t ways = sought >= TLE && probe->wrong ? 1 : larger(probe->ways, 1);
    for (int32_t way = 0; probe->picture && way < ways && (probe->wrong || sought >= TLE); way++) {
        Trial trial = {.run.layout = LF};
        Cases *const cases = &trial.run.cases;
        while (cases->count < larger(probe->copies, 1))
            cases->grids[cases->count++] = draw(probe, way, &trial);
        trial.run.outcome = attempt_cases(cases, PLAINLY);
        const Reply reply = reply_to(probe, &trial, sought);
        if (reply != SAYS_NOTHING) {
            replace_failure(run, trial.run);
            return reply;
        }
        free_failure(&trial.run);
    }
    return SAYS_NOTHING;
}

static bool fails_too(const Probe *probe) {
    Failure run = {0};
    const Reply reply = try_row(probe, WA, &run);
    free_failure(&run);
    return reply == AS_PREDICTED;
}

static String name_rule(const Probe *probe, const Outcome *outcome) {
    String details = probe->detail.english ? SAY(probe->detail, "") : NOTHING;
    for (const Probe *next = probe + 1; next->detail.english && !next->rule.english; next++)
        if (fails_too(next))
            details = SAY(AND, details.text, SAY(next->detail, "").text);
    while (!probe->rule.english)
        probe--;
    const String rule = SAY(probe->rule, details.text);
    return SAY(BREAKS, rule.text, describe_outcome(outcome).text);
}

/* No rule is broken if another build is right here, or does not get as far as an answer. */
static bool holds_when_checked(const Failure *run, Findings *findings) {
    const Checked checked = run_checked(&run->cases, LF, patience(run));
    if (checked.passes || find_clue(&checked.reports, NO_RETURN, 0) ||
        find_clue(&checked.reports, CRASH, 0))
        return false;
    if (run->outcome.verdict == WA)
        warn_of_reports(&checked.reports, findings);
    return true;
}

bool try_probes(Failure *failure, Findings *findings) {
    const Verdict sought = failure->outcome.verdict;
    Failure run = {0};
    Reply reply = SAYS_NOTHING;
    const Probe *probe = STATEMENT.probes;
    if (!probe || (sought == RE && settings.kind != COMPILED))
        return false;
    for (bool is_odd = false; probe->picture && reply < AS_PREDICTED; probe++) {
        if (is_odd && probe->wrong && strchr(probe->wrong, '?')) /* it would match that too */
            continue;
        reply = try_row(probe, sought, &run);
        for (int32_t i = 1; i <= probe->with_next && reply == AS_PREDICTED; i++)
            reply = fails_too(probe + i) ? reply : SAYS_NOTHING;
        is_odd |= reply == UNFORESEEN;
    }
    probe--;
    if (reply < AS_PREDICTED || (run.outcome.verdict >= TLE) != (sought >= TLE)) {
        free_failure(&run);
        return false;
    }
    replace_failure(failure, run);
    if (reply == AS_PREDICTED && (sought >= TLE || fails_too(probe)) &&
        holds_when_checked(failure, findings))
        note(&findings->causes, name_rule(probe, &failure->outcome));
    return true;
}
