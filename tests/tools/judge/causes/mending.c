#include "mending.h"

#include <inttypes.h>
#include <stdlib.h>

#include "../suite.h"
#include "crash_reports.h"
#include "reading.h"

enum { MAX_EDITS = 63, MAX_CHOICES = 5, BYSTANDERS = 8 };

/* ---- What an edit does ----------------------------------------------------------------------- */

/* Whether that holds of any of the first small cases on which the solution comes to an end. */
static bool on_some_case(bool (*holds)(const Test *, Manner), Manner edited) {
    int32_t tried = 0;
    for (Test *test = suite.tests; test < suite.end && tried < BYSTANDERS; test++) {
        if (!is_small(test) || verdict_on(test) == NOT_RUN || test->verdict >= TLE)
            continue;
        if (holds(test, edited))
            return true;
        tried++;
    }
    return false;
}

static bool runs_differ(const Outcome *plain, const Outcome *edited) {
    const bool was_stopped = plain->verdict >= TLE || plain->usage.ending == FLOODED;
    const bool is_same = same_text(edited->found, plain->found) &&
                         line_of_exception(edited->errors) == line_of_exception(plain->errors);
    return edited->verdict != plain->verdict || !(was_stopped || is_same);
}

static bool makes_a_difference(const Test *test, Manner edited) {
    const Outcome plain = attempt_cases(&test->cases, PLAINLY);
    const Outcome outcome = attempt_cases(&test->cases, edited);
    const bool differs = runs_differ(&plain, &outcome);
    free_outcome(&plain);
    free_outcome(&outcome);
    return differs;
}

static bool is_mended(const Test *test, Manner edited) {
    return test->verdict != AC && verdict_in(&test->cases, edited) == AC;
}

static bool scanner_throws(const Test *test, Manner edited) {
    const Outcome outcome = attempt_cases(&test->cases, edited);
    const bool throws = find(outcome.errors, "java.util.Scanner");
    free_outcome(&outcome);
    return throws;
}

/* In place of a `nextLine` that skips the rest of a line, `next` takes a word too many. */
static bool breaks_reading(Manner edited) {
    return on_some_case(scanner_throws, edited) || breaks_others(edited);
}

/* ---- The slips, and their edits -------------------------------------------------------------- */

typedef struct {
    const char *name;
    const Sentence *seen, *cure; /* in a cure, $1 is the first mended line */
    const Sentence *advice;    /* around a cure that no run bore out; NULL if that quotes a line */
    bool (*was_meant)(Manner); /* by what the edit breaks; NULL if it can break nothing */
    bool passes_by_luck;       /* if at all, so that it is told even then */
    bool is_a_risk;            /* often harmless: told whatever happens, and in nothing's place */
} Slip;

static const Slip SLIPS[] = {
    {"address", &NO_AMPERSAND, &WITH_AMPERSAND, .advice = NULL},
    {"assigns", &ASSIGNS, &WITH_EQUALS, &IF_COMPARING, .was_meant = breaks_others},
    {"unsynced", &UNSYNCED, &WITH_SYNC, .advice = &IF_MIXING},
    {"void_main", &VOID_MAIN, &WITH_INT_MAIN, &TRY_THE_CURE, .passes_by_luck = true},
    {"rows", &SHARES_ROWS, &WITH_OWN_ROWS, .advice = &IF_ROWS_DIFFER},
    {"next_line", &NEXT_LINE, &WITH_NEXT, &IF_READING_A_ROW, .was_meant = breaks_reading},
    {"equals", &COMPARES_OBJECTS, &WITH_JAVA_EQUALS, .advice = &IF_COMPARING_TEXT},
    {"inline", &PLAIN_INLINE, &WITHOUT_INLINE, &TRY_IT_WITH, .is_a_risk = true}};

enum { SLIP_KINDS = sizeof SLIPS / sizeof *SLIPS };
_Static_assert(sizeof SLIPS <= MAX_SLIPS * sizeof *SLIPS, "raise MAX_SLIPS");

typedef struct {
    const Slip *slip;
    size_t count, lines[MAX_EDITS];
    Choice all, sure, meant; /* as known before any run: see mends.sh */
} Edits;

static Choice bit(size_t index) { return (Choice)1 << index; }

static Edits edits_of(const Slip *slip) {
    Edits edits = {.slip = slip};
    const Text rows = read_text(work_file(format("slips/%s", slip->name).text).text);
    for (Text rest = rows; length_of(rest) > 0 && edits.count < MAX_EDITS; edits.count++) {
        const Text row = take_line(&rest), look = between(row, " ", " ");
        edits.lines[edits.count] = strtoul(row.start, NULL, 10);
        edits.all |= bit(edits.count);
        edits.sure |= same_text(look, text_of("sure")) ? bit(edits.count) : 0;
        edits.meant |= same_text(look, text_of("meant")) ? bit(edits.count) : 0;
    }
    free_text(rows);
    return edits;
}

static String listed_lines(const Edits *edits, Choice choice, Sentence joint) {
    String list = NOTHING;
    for (size_t i = 0; i < edits->count; i++) {
        const String line = number((int64_t)edits->lines[i]);
        if (choice & bit(i))
            list = *list.text ? SAY(joint, list.text, line.text) : line;
    }
    return list;
}

static String source_in(String folder) {
    return work_file(format("%s/%s", folder.text, settings.file).text);
}

/* The folder of a copy with just those lines mended; "" for no lines, or if it does not compile. */
static String mended_copy(const Edits *edits, Choice choice) {
    if (choice == 0)
        return NOTHING;
    const String folder = format("mended/%s.%" PRIx64, edits->slip->name, choice);
    const String copy = source_in(folder);
    const bool is_built =
        file_size(copy.text) > 0 ||
        run_builder((const char *const[]){"build_mended", folder.text, edits->slip->name,
                                          listed_lines(edits, choice, BLANK).text, NULL});
    if (!is_built)
        remove(copy.text);
    return is_built ? folder : NOTHING;
}

/* ---- Which lines to tell of ------------------------------------------------------------------ */

typedef enum { NO_GOOD, DOES_NOTHING, CHANGES, MENDS } Effect;

/* Cases that an edit breaks may have passed by luck, so those that it mends speak for it. A
 * choice of lines that goes against their look needs both in its favour. */
static Effect effect_of(const Edits *edits, Choice choice, const Failure *failure) {
    const String folder = mended_copy(edits, choice);
    const Manner edited = {.mended = folder.text, .time = patience(failure)};
    bool (*const was_meant)(Manner) = edits->slip->was_meant;
    if (!*folder.text)
        return NO_GOOD;
    const Outcome outcome = attempt_cases(&failure->cases, edited);
    const bool mends = outcome.verdict == AC, differs = runs_differ(&failure->outcome, &outcome);
    free_outcome(&outcome);
    const bool helps = mends || (was_meant && on_some_case(is_mended, edited));
    const bool is_against_look = was_meant && choice != (edits->all & ~edits->meant);
    if (is_against_look && (!helps || was_meant(edited)))
        return NO_GOOD;
    if (helps)
        return mends ? MENDS : CHANGES;
    if (!differs && !on_some_case(makes_a_difference, (Manner){.mended = folder.text}))
        return DOES_NOTHING;
    return was_meant && was_meant(edited) ? NO_GOOD : CHANGES;
}

/* The lines whose edit mends the failure. Else, as there is another fault, those whose edit changes
 * what the solution does, and those that are slips by their look. */
static Choice lead_in(const Edits *edits, const Failure *failure) {
    const Choice likely = edits->all & ~edits->meant;
    Choice choices[MAX_CHOICES + 1] = {likely}, lead = 0;
    size_t count = 1;
    if (edits->sure == edits->all)
        return edits->all;
    for (size_t i = 0; i < edits->count && count < MAX_CHOICES; i++)
        if (likely & ~edits->sure & bit(i)) /* it may be no slip, and hide the others */
            choices[count++] = likely & ~bit(i);
    choices[count++] = edits->meant ? edits->all : 0;
    for (size_t i = 0; i < count; i++) {
        const Effect effect = effect_of(edits, choices[i], failure);
        if (effect == MENDS)
            return choices[i];
        if (effect == CHANGES && lead == 0)
            lead = choices[i];
        if (effect != NO_GOOD && !edits->slip->was_meant)
            break;
    }
    return lead | edits->sure;
}

Leads find_leads(const Failure *failure) {
    Leads leads = {0};
    for (size_t i = 0; i < SLIP_KINDS; i++) {
        const Edits edits = edits_of(&SLIPS[i]);
        /* A harmless risk's edit may pass too, by changing what undefined behaviour does. */
        leads.of[i] = SLIPS[i].is_a_risk ? edits.sure : lead_in(&edits, failure);
    }
    return leads;
}

Leads leads_despite_luck(void) {
    Leads leads = {0};
    for (size_t i = 0; i < SLIP_KINDS; i++)
        leads.of[i] = SLIPS[i].passes_by_luck ? edits_of(&SLIPS[i]).all : 0;
    return leads;
}

/* ---- Telling --------------------------------------------------------------------------------- */

static bool is_several(Choice choice) { return (choice & (choice - 1)) != 0; }

static size_t first_line(const Edits *edits, Choice choice) {
    size_t index = 0;
    while (!(choice & bit(index)))
        index++;
    return edits->lines[index];
}

static String tell(const Edits *edits, Choice choice) {
    const String lines = listed_lines(edits, choice, COMMA);
    const Clue first = clue_at(OTHER, first_line(edits, choice), SAY(*edits->slip->seen, ""));
    return is_several(choice) ? SAY(ON_LINES, first.sentence.text, lines.text) : first.sentence;
}

static String quote_mended(String folder, size_t line) {
    const Text mended = read_text(source_in(folder).text);
    const String quoted = quote_code(line_number(mended, line));
    free_text(mended);
    return quoted;
}

static String cure(const Edits *edits, Choice choice, String first_mended) {
    const String words = SAY(*edits->slip->cure, first_mended.text);
    return choice == edits->all ? words : SAY(ONLY_THERE, words.text);
}

bool blame_a_lead(Leads *leads, const Failure *failure, Findings *findings) {
    for (size_t i = 0; i < SLIP_KINDS; i++) {
        const Edits edits = edits_of(&SLIPS[i]);
        const Choice choice = leads->of[i];
        const String folder = mended_copy(&edits, choice);
        const Manner edited = {.mended = folder.text, .time = patience(failure)};
        if (!*folder.text || verdict_in(&failure->cases, edited) != AC)
            continue;
        const String mended = quote_mended(folder, first_line(&edits, choice));
        findings->causes.count = 0; /* a rule that it broke here only follows from the slip */
        note(&findings->causes, SAY(is_several(choice) ? ALL_LINES_MEND : ONE_LINE_MENDS,
                                    tell(&edits, choice).text, cure(&edits, choice, mended).text));
        note(&findings->causes, exception_in(&failure->outcome));
        leads->is_blamed[i] = true;
        return true;
    }
    return false;
}

bool blame_a_slip_for_refusal(Findings *findings) {
    for (size_t i = 0; i < SLIP_KINDS; i++) {
        const Edits edits = edits_of(&SLIPS[i]);
        if (*mended_copy(&edits, edits.all).text)
            return note(&findings->causes, SAY(THEN_COMPILES, tell(&edits, edits.all).text,
                                               cure(&edits, edits.all, NOTHING).text));
    }
    return false;
}

void warn_of_leads(const Leads *leads, Findings *findings) {
    Sentences warnings = {0};
    for (size_t i = 0; i < SLIP_KINDS; i++) {
        const Edits edits = edits_of(&SLIPS[i]);
        const Choice choice = SLIPS[i].is_a_risk ? edits.all : leads->of[i];
        if (choice == 0 || leads->is_blamed[i])
            continue;
        const String slip = tell(&edits, choice);
        if (warnings.count == 0 && !SLIPS[i].is_a_risk)
            findings->slip = place(first_line(&edits, choice));
        const Sentence *const advice = SLIPS[i].advice;
        const String words = advice ? SAY(*advice, cure(&edits, choice, NOTHING).text) : NOTHING;
        const String warning = advice ? SAY(THEN_A_NEW_ONE, slip.text, words.text) : slip;
        if (SLIPS[i].is_a_risk && !edits.sure)
            findings->last_warning = warning;
        else
            note(&warnings, warning);
    }
    for (size_t i = 0; i < findings->warnings.count; i++)
        note(&warnings, findings->warnings.items[i]);
    findings->warnings = warnings;
}
