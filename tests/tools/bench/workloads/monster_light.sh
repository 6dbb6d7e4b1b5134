# shellcheck shell=sh
for kind in sparse dense maze dark_first; do
    workload "100 large, $kind" floor "$kind" 100 1000 1000
    again_with CRLF '\r\n'
    [ "$kind" != sparse ] || again_untidy
done
workload '1,000,000 of 3 x 3' floor random 1000000 3 3
