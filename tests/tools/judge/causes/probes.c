#include "probes.h"

#include <string.h>

#include "../compare.h"
#include "checked_runs.h"
#include "controls.h"
#include "crash_reports.h"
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
    if (probe->fills_grid)
        return (Grid){STATEMENT.max_side, STATEMENT.max_side, NULL};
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
    grid.cells = memset(allocate(area(&grid)),
                        probe->fills_grid ? *probe->picture : STATEMENT.filler, area(&grid));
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

static bool is_one_of(const char *alternatives, const char *answer) {
    return strstr(format("|%s|", alternatives).text, format("|%s|", answer).text) != NULL;
}

/* Whether each cell of the picture that the answer has wrong is wrong in that one way. */
static bool has_flaw(const Trial *trial, Flaw flaw, const char *answer) {
    for (size_t i = 0; i < trial->cells; i++) {
        const int32_t row = trial->rows[i], column = trial->columns[i];
        const char right = line_number(trial->run.outcome.expected, (size_t)row + 1).start[column];
        const bool is_to_stay = right == *cell_at(trial->run.cases.grids, row, column);
        const bool is_shown = strchr(STATEMENT.cells, answer[i]) != NULL;
        const bool fits = flaw == LOSES_CELLS ? is_to_stay && !is_shown : !is_to_stay && is_shown;
        if (answer[i] != right && !fits)
            return false;
    }
    return true;
}

static bool is_predicted(const Probe *probe, const Trial *trial) {
    const String answer = answer_of(trial);
    if (probe->flaw == AS_WRITTEN)
        return is_one_of(probe->wrong, answer.text);
    return strlen(answer.text) == trial->cells && has_flaw(trial, probe->flaw, answer.text);
}

static Reply reply_to(const Probe *probe, const Trial *trial, Verdict sought) {
    const Outcome *const outcome = &trial->run.outcome;
    if (outcome->verdict >= TLE)
        return probe->flaw == MEETS_A_LIMIT ? AS_PREDICTED : WORTH_SHOWING;
    if (outcome->verdict != WA || sought >= TLE)
        return SAYS_NOTHING;
    if (outcome->usage.ending != EXITED || *exception_in(outcome).text)
        return WORTH_SHOWING;
    if (is_predicted(probe, trial))
        return AS_PREDICTED;
    return *wrong_form(outcome->expected, outcome->found).text ? WORTH_SHOWING : UNFORESEEN;
}

/* A run that says something replaces `run`. */
static Reply try_way(const Probe *probe, int32_t way, Verdict sought, Failure *run) {
    const int32_t copies = larger(probe->copies, 1);
    Trial trial = {.run.cases = room_for_cases(copies)};
    Cases *const cases = &trial.run.cases;
    while (cases->count < copies)
        cases->grids[cases->count++] = draw(probe, way, &trial);
    trial.run.outcome = attempt_cases(cases, PLAINLY);
    const Reply reply = reply_to(probe, &trial, sought);
    if (reply == SAYS_NOTHING)
        free_failure(&trial.run);
    else
        replace_failure(run, trial.run);
    return reply;
}

/* Most rows pass, and where an input may hold several grids one run can show that. */
static bool passes_at_once(const Probe *probe, int32_t ways) {
    if (ways == 1 || ways > STATEMENT.max_cases)
        return false;
    Trial trial;
    Cases cases = room_for_cases(ways);
    for (; cases.count < ways; cases.count++)
        cases.grids[cases.count] = draw(probe, cases.count, &trial);
    const Verdict verdict = verdict_in(&cases, PLAINLY);
    free_cases(&cases);
    return verdict == AC;
}

/* A row about limits is only for a program that met one, for which the others need only one way. */
static Reply try_row(const Probe *probe, Verdict sought, Failure *run) {
    const bool is_about_limits = probe->flaw == MEETS_A_LIMIT;
    if (is_about_limits && sought < TLE)
        return SAYS_NOTHING;
    const int32_t ways = sought >= TLE && !is_about_limits ? 1 : larger(probe->ways, 1);
    if (!is_about_limits && passes_at_once(probe, ways))
        return SAYS_NOTHING;
    Reply reply = SAYS_NOTHING;
    for (int32_t way = 0; way < ways && reply == SAYS_NOTHING; way++)
        reply = try_way(probe, way, sought, run);
    return reply;
}

static bool fails_too(const Probe *probe) {
    Failure run = {0};
    const Reply reply = try_row(probe, WA, &run);
    free_failure(&run);
    return reply == AS_PREDICTED;
}

static String listed(const Sentences *items) {
    String list = items->items[0];
    for (size_t i = 1; i < items->count; i++)
        list = SAY(i + 1 < items->count ? COMMA : AND, list.text, items->items[i].text);
    return list;
}

/* Those of a picture that runs to the right. In Chinese they are sides of the source. */
static String failing_ways(const Probe *probe) {
    static const Sentence *const WAYS[] = {&RIGHTWARD, &DOWNWARD, &LEFTWARD, &UPWARD};
    Sentences ways = {0};
    Failure run = {0};
    for (int32_t way = 0; way < probe->ways; way++)
        if (try_way(probe, way, WA, &run) == AS_PREDICTED)
            note(&ways, SAY(*WAYS[way], ""));
    free_failure(&run);
    return listed(&ways);
}

static String failing_details(const Probe *probe) {
    Sentences details = {0};
    note(&details, SAY(probe->detail, ""));
    for (const Probe *next = probe + 1; next->detail.english && !next->seen.english; next++)
        if (fails_too(next))
            note(&details, SAY(next->detail, ""));
    return listed(&details);
}

static String guess_of(const Probe *probe) {
    while (!probe->guess.english)
        probe--;
    const bool is_for_python = settings.kind == PYTHON && probe->python_guess.english;
    return SAY(is_for_python ? probe->python_guess : probe->guess, "");
}

/* What it did, the rule, what we tried, and last the question. */
static String tell(const Probe *probe, const Failure *run) {
    const String guess = guess_of(probe);
    String details = probe->names_ways ? failing_ways(probe) : NOTHING;
    if (probe->detail.english)
        details = failing_details(probe);
    while (!probe->seen.english)
        probe--;
    const String seen = SAY(probe->seen, details.text);
    while (!probe->rule.english)
        probe--;
    const String cause =
        SAY(BREAKS, seen.text, describe_outcome(&run->outcome).text, SAY(probe->rule, "").text);
    return then(then(cause, passing_control(run, STATEMENT.filler).tried), guess);
}

/* No rule is broken if another build is right here, or does not get as far as an answer. */
static bool holds_when_checked(const Failure *run, Findings *findings) {
    const Checked checked = run_checked(&run->cases, LF, patience(run));
    if (checked.verdict == AC || find_clue(&checked.reports, NO_RETURN, 0) ||
        find_clue(&checked.reports, CRASH, 0))
        return false;
    if (run->outcome.verdict == WA)
        warn_of_reports(&checked.reports, findings);
    return true;
}

/* A full grid says something only if the same grid without the picture is no trouble. */
static bool has_its_company(const Probe *probe) {
    for (int32_t i = 1; i <= probe->with_next; i++)
        if (!fails_too(probe + i))
            return false;
    if (!probe->fills_grid)
        return true;
    Probe plain = *probe;
    plain.picture = (const char[]){STATEMENT.filler, '\0'};
    Failure run = {0};
    const Reply reply = try_row(&plain, TLE, &run);
    free_failure(&run);
    return reply == SAYS_NOTHING;
}

bool try_probes(Failure *failure, Findings *findings) {
    const Verdict sought = failure->outcome.verdict;
    Failure run = {0};
    Reply reply = SAYS_NOTHING;
    const Probe *probe = STATEMENT.probes;
    if (!probe || (sought == RE && settings.kind != COMPILED) ||
        (sought == WA && *exception_in(&failure->outcome).text))
        return false;
    for (bool is_odd = false; probe->picture; probe++) {
        const bool is_loose = probe->flaw == LOSES_CELLS || probe->flaw == KEEPS_CELLS;
        if (is_odd && is_loose) /* it would match that too */
            continue;
        reply = try_row(probe, sought, &run);
        if (reply == AS_PREDICTED && !has_its_company(probe))
            reply = SAYS_NOTHING;
        if (reply >= AS_PREDICTED)
            break;
        is_odd |= reply == UNFORESEEN;
    }
    const bool is_about_a_limit = run.outcome.verdict >= TLE || sought >= TLE;
    if (reply < AS_PREDICTED || (is_about_a_limit && run.outcome.verdict != sought)) {
        free_failure(&run);
        return false;
    }
    replace_failure(failure, run);
    const bool is_confirmed = reply == AS_PREDICTED && (sought >= TLE || fails_too(probe));
    if (is_confirmed && holds_when_checked(failure, findings))
        note(&findings->causes, tell(probe, failure));
    return true;
}
