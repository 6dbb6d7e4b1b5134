# shellcheck shell=sh
workload 'n = 5000, random' 'floor write' random 5000
again_untidy
workload 'n = 5000, letters' 'floor write' letters 5000
workload 'n = 5000, packed' 'floor write' packed 5000
workload 'n = 1000, planted' 'floor write' planted 1000
workload 'n = 100, planted' empty planted 100
