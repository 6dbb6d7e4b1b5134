# shellcheck shell=sh
# The plain solutions of tests/checks/right/ get AC and no warning.
. tests/checks/helpers/judging.sh

for SOL in tests/checks/right/*; do
    PROBLEM=$(basename "${SOL%.*}") TIME_LIMIT=''
    # This one is so near the default limit that the machine's speed would decide.
    [ "${SOL##*/}" != monster_light.py ] || TIME_LIMIT=60
    case $SOL in
    *.py) has_tools "$SOL" python3 || continue ;;
    *.java) has_tools "$SOL" javac javap java || continue ;;
    esac
    expect "$SOL" judges 0 'cases AC' '!^Warning'
done

if has_tools 'Java out of memory' javac javap java; then
    TASK=stress
    write_solution Main.java <<'END'
class Main { public static void main(String[] words) { System.out.println(new int[1 << 28].length); } }
END
    expect 'Java out of memory' judges 1 '^MLE ' '^Cause: Main.java:1: java.lang.OutOfMemoryError'
fi
