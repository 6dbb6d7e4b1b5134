#include "settings.h"

#include <stdlib.h>
#include <string.h>

#include "statement.h"

enum { ALLOWANCE_SECONDS = 2, ALLOWANCE_MB = 64 }; /* what judges add for Python and Java */

Settings settings;

static const char *variable(const char *name) {
    const char *const value = getenv(name);
    return value ? value : "";
}

void read_settings(void) {
    const char *const kind = variable("SOL_KIND");
    const double seconds = atof(variable("TIME_LIMIT"));
    const int32_t memory_mb = atoi(variable("MEMORY_LIMIT"));
    const bool is_java = strcmp(kind, "java") == 0,
               is_slow = is_java || strcmp(kind, "python") == 0;
    const bool gets_more_memory = is_slow && !STATEMENT.gives_no_allowance;
    settings = (Settings){
        .problem = variable("PROBLEM"),
        .build = variable("BUILD"),
        .scratch = variable("SCRATCH"),
        .results = variable("RESULTS"),
        .work = variable("WORK"),
        .pairs = variable("PAIRS"),
        .own_case = variable("CASE"),
        .replay = variable("REPLAY"),
        .seed = atoi(variable("SEED")),
        .rounds = atoi(variable("ROUNDS")),
        .name_width = atoi(variable("NAME_WIDTH")),
        .at_terminal = *variable("AT_TERMINAL"),
        .kind = is_slow ? (is_java ? JAVA : PYTHON) : (*kind ? COMPILED : EXECUTABLE),
        .name = printable_name(variable("SOL_NAME")),
        .file = variable("SOL_FILE"),
        .language = variable("SOL_LANGUAGE"),
        .program = variable("SOL_PROGRAM"),
        .obstacle = variable("SOL_OBSTACLE"),
        .refused_as = variable("SOL_REFUSED_AS"),
        .has_odd_main = *variable("SOL_ODD_MAIN"),
        .has_sanitizer = *variable("SOL_SANITIZER"),
        .static_mb = atoi(variable("SOL_STATIC_MB")),
        .seconds = seconds > 0 ? seconds : STATEMENT.seconds + is_slow * ALLOWANCE_SECONDS,
        .memory_mb =
            memory_mb > 0 ? memory_mb : STATEMENT.memory_mb + gets_more_memory * ALLOWANCE_MB,
        .user_set_time = seconds > 0,
        .user_set_memory = memory_mb > 0,
        .gets_more_time = is_slow, /* on every judge, since time depends on the machine */
        .gets_more_memory = gets_more_memory,
        .only_heap_counts = is_java && gets_more_memory};
}

String work_file(const char *name) { return format("%s/%s", settings.work, name); }
