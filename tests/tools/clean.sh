#!/bin/sh
# make clean: removes the programs that it is given, the scratch folder, and the saved files that
# are as their records say (see judge/saved.h).
. tests/tools/common.sh

for program; do
    rm -f "$program" "$program.exe"
    rmdir "${program%/*}" 2>/dev/null
done
changed=0
for record in "$BUILD"/.written/*%*; do
    saved=$BUILD/$(printf '%s\n' "${record##*/}" | tr % /)
    if cmp -s "$record" "$saved"; then
        rm -f "$saved"
    elif [ -f "$saved" ]; then
        changed=$((changed + 1))
        in_words "Kept $saved, since it was changed after we saved it." "保留了 ${saved}，因为它在保存之后被改动过。"
    fi
    [ ! -f "$record" ] || rmdir "${saved%/*}" "${saved%/*/*}" 2>/dev/null
done
rm -rf "$SCRATCH" "$BUILD/.written"
rmdir "$BUILD/stress" "$BUILD" 2>/dev/null
[ ! -d "$BUILD" ] || [ "$(find "$BUILD/" ! -type d | wc -l)" -eq "$changed" ] || {
    in_words "Kept other files in $BUILD/, since make cannot tell whose they are. If none is yours, delete the folder by hand:" \
        "$BUILD/ 里还有无法确定是谁写的文件，没有删除。如果都不是你的，可以手动删掉这个文件夹："
    ls -A "$BUILD"
}
