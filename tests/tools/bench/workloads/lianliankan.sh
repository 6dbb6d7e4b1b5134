# shellcheck shell=sh
workload '100,000 boards, random' floor random 100000
again_untidy
workload '100,000 boards, corridors' floor corridors 100000
workload '10 boards' empty random 10
