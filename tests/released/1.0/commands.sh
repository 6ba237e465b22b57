#!/usr/bin/env bash
# Frozen for release 1.0: this file is never edited. If it fails, mend the command.
#
# It uses every subcommand, option, exit status, JSON key and CSV column of that release, and checks only what the
# compatibility promise covers. Its one argument is the path of the program.
set -euo pipefail
export LC_ALL=C

program=$(realpath "${1:?usage: commands.sh PROGRAM}")
folder=$(mktemp -d)
trap 'rm -rf "$folder"' EXIT
cd "$folder"
last=

fail() {
    echo "commands.sh:${BASH_LINENO[-3]}: after 'mazepath $last': $1" >&2
    exit 1
}

# run STATUS ARGUMENT...: runs the program, which must exit with STATUS. Its output goes to the file `out`.
run() {
    local wanted=$1 status=0
    shift
    last=$*
    "$program" "$@" >out 2>err || status=$?
    ((status == wanted)) || fail "the exit status is $status, not $wanted: $(<err)"
    ((status != 2)) || [[ -s err ]] || fail "there is no message"
}

# same FOUND WANTED
same() { [[ $1 == "$2" ]] || fail "got '$1', not '$2'"; }

# like FOUND REGEX
like() { [[ $1 =~ $2 ]] || fail "'$1' does not match '$2'"; }

# holds FILE TEXT
holds() { grep -qaF -- "$2" "$1" || fail "$1 lacks '$2'"; }

# value KEY: its value in each JSON object of the output, joined by spaces. A value is given without white space,
# and with numbers to six digits, so that the layout, the order of keys and further keys make no difference.
value() {
    awk -v wanted="\"$1\"" '{
        while (match($0, /"([^"\\]|\\.)*"|[-+.0-9A-Za-z]+|[^ \t]/)) {
            token = substr($0, RSTART, RLENGTH)
            $0 = substr($0, RSTART + RLENGTH)
            if (token == "]" || token == "}") depth--
            if (depth == 0 || (depth == 1 && token == ",")) inside = 0
            if (inside) text = text (token ~ /^-?[0-9]/ ? sprintf("%g", token) : token)
            if (depth == 1 && token == ":" && before == wanted) { inside = 1; if (text != "") text = text " " }
            if (token == "[" || token == "{") depth++
            before = token
        }
    } END { print text }' out
}

# json KEY VALUE...: an empty VALUE stands for a key that is left out.
json() {
    while (($#)); do
        same "$1: $(value "$1")" "$1: $2"
        shift 2
    done
}

# csv LINE...: the output has these lines, each perhaps with further columns.
csv() {
    local lines line i=0
    mapfile -t lines <out
    same "${#lines[@]} lines" "$# lines"
    for line; do
        [[ ${lines[i]} == "$line",* ]] || same "${lines[i]}" "$line"
        i=$((i + 1))
    done
}

# prints LINE...: the output is exactly these lines.
prints() { same "$(<out)" "$(printf '%s\n' "$@")"; }

# npy FILE COUNT TYPE: the last COUNT bytes of the file, as numbers of od's TYPE.
npy() { tail -c "$2" "$1" | od -An -v -t "$3" | xargs; }

# The hook has one path from S to G.
printf '%s\n' 'S#.G' '.#.#' '....' >hook.txt
cells='[[0,0],[0,1],[0,2],[1,2],[2,2],[2,1],[2,0],[3,0]]'
turns='[[0,0],[0,2],[2,2],[2,0],[3,0]]'
printf '%s\n' '.#' '#.' >pinch.txt
printf '%s\n' 'S.E' '.#.' '...' >ring.txt
printf '%s\n' '...' '...' '...' >yard.txt
printf '%s\n' '...' '...' '#..' >notch.txt
printf '%s\n' '1,2,5' >slope.csv
printf '%s\n' '1,0,1' '1,1,1' >swapped.csv
printf '%s\n' '+--+--+' '|S    |' '+--+  +' '|E    |' '+--+--+' >thin.txt
printf '%s\n' 'type octile' 'height 2' 'width 3' 'map' '..@' '...' >game.map
# A free row, above an occupied, an unknown and a free cell.
printf '%s\n' 'P2 3 2 255' '254 254 254' '0 128 254' >room.pgm
printf '%s\n' 'image: room.pgm' 'resolution: 0.5' 'origin: [1, 2, 0]' 'negate: 0' 'occupied_thresh: 0.65' \
    'free_thresh: 0.25' >room.yaml
number='^[0-9][-+.e0-9]*$'
string='^".*"$'

check_usage() {
    local command
    run 0 --version
    like "$(<out)" '^mazepath [0-9]+\.[0-9]+'
    for command in '' solve batch field classic index routes generate info; do
        run 0 ${command:+"$command"} --help
        like "$(<out)" .
        run 0 ${command:+"$command"} -h
    done
    run 2 no-such-command
    run 2 solve hook.txt --no-such-option
    run 2 solve missing.txt
    run 2 solve hook.txt --start 9,9
    run 2 solve hook.txt --start 1,0
    run 2 solve hook.txt --algorithm bfs --moves 8
    run 2 solve hook.txt -o hook.txt/below-a-file.png
}

check_solve() {
    run 0 solve hook.txt
    like "$(<out)" .
    run 0 solve - --json <hook.txt
    json status '"found"' cost 7 steps 7 start '[0,0]' goal '[3,0]' path "$cells"
    like "$(value algorithm)" "$string"
    like "$(value expanded)" "$number"
    like "$(value seconds)" "$number"
    run 1 solve pinch.txt --json
    json status '"no_path"' cost null steps null start null goal null path '[]'
    run 0 solve thin.txt --json
    json cost 3 path '[[0,0],[1,0],[1,1],[0,1]]'
    run 0 solve game.map --start=0,0 --goal=1,1 --json
    json cost 1.41421 steps 1
}

check_ends() {
    local edge
    run 0 solve hook.txt --start 0,0 --start 2,2 --goal 3,0 --goal 0,1 --json
    json start '[0,0]' goal '[0,1]'
    for edge in 'top:[2,0]' 'bottom:[2,2]' 'left:[0,2]'; do
        run 0 solve hook.txt --start 2,1 --goal "${edge%:*}" --json
        json goal "${edge#*:}"
    done
    run 0 solve hook.txt --goal right --json
    json goal '[3,2]'
    run 0 solve hook.txt --start 2,1 --goal border --json
    json cost 1
}

check_reading() {
    run 0 solve swapped.csv --wall 0 --json
    json path '[[0,0],[0,1],[1,1],[2,1]]'
    run 0 solve swapped.csv --invert --json
    json path '[[0,0],[0,1],[1,1],[2,1]]'
    run 2 solve room.yaml --unknown wall --start 0,0 --goal 1,1
    run 0 solve room.yaml --unknown open --start 0,0 --goal 1,1 --json
    json steps 2
    run 0 solve room.yaml --world --start=1.1,2.9 --goal=2.1,2.9 --smooth --json
    json cost 2 cost_m 1 path '[[0,0],[1,0],[2,0]]' path_m '[[1.25,2.75],[1.75,2.75],[2.25,2.75]]'
    like "$(value waypoints_m)" '^\[\[1.25,2.75\].*\[2.25,2.75\]\]$'
}

check_rules() {
    run 0 solve yard.txt --moves 4 --json
    json cost 4
    run 0 solve yard.txt --moves 8 --json
    json cost 2.82843
    run 0 solve hook.txt --moves 8 --cut-corners never --json
    json cost 7
    run 0 solve hook.txt --moves 8 --cut-corners one-wall --json
    json cost 5.24264
    run 1 solve pinch.txt --moves 8 --cut-corners one-wall
    run 0 solve pinch.txt --moves 8 --cut-corners always
    run 0 solve slope.csv --costs --step-cost enter --json
    json cost 7
    run 0 solve slope.csv --costs --step-cost average --json
    json cost 5
    run 0 solve yard.txt --radius 1 --start 1,1 --goal 1,1
    run 2 solve yard.txt --radius 1 --start 1,1 --goal 1,0
}

check_search() {
    run 0 solve hook.txt --max-cost 7
    run 1 solve hook.txt --max-cost 6
    run 0 solve hook.txt --start 3,0 --goal 1,0 --nearest --json
    json status '"nearest"' goal '[2,0]' cost 1
    run 0 solve notch.txt --fewest-turns --json
    json path '[[0,0],[1,0],[2,0],[2,1],[2,2]]'
    run 0 solve hook.txt --smooth --path-form cells --algorithm auto --json
    json path "$cells"
    like "$(value waypoints)" '^\[\[0,0\].*\[3,0\]\]$'
    run 0 solve hook.txt --path-form turns --json
    json path "$turns"
    run 0 solve hook.txt --path-form none --json
    json cost 7 path ''
    run 0 solve hook.txt --no-path --json
    json cost 7 path ''
    run 0 solve hook.txt --algorithm flood,bfs,dijkstra,astar,dfs,backtrack --json
    json algorithm '"flood" "bfs" "dijkstra" "astar" "dfs" "backtrack"' cost '7 7 7 7 7 7'
    run 0 solve hook.txt --algorithm jps --moves 8 --json
    json algorithm '"jps"' path "$cells"
    run 3 solve hook.txt --algorithm bfs --max-expansions 1 --json
    json status '"limit"' cost null
}

check_drawings() {
    local command
    for command in solve field info; do
        run 0 "$command" hook.txt -o "$command.png"
        holds "$command.png" PNG
        run 0 "$command" hook.txt --output "$command.svg"
        holds "$command.svg" '<svg'
    done
    run 0 solve hook.txt --algorithm dfs,bfs -o replay.html
    holds replay.html '<html'
}

check_batch() {
    local columns=sx,sy,gx,gy,status,cost,steps
    printf '%s\n' 0,0,3,0 0,0,1,0 >trips.csv
    run 0 batch hook.txt trips.csv
    csv "$columns,path" '0,0,3,0,found,7,7,"0,0 0,1 0,2 1,2 2,2 2,1 2,0 3,0"' '0,0,1,0,blocked,,,""'
    run 0 batch - trips.csv --path-form turns --threads 2 <hook.txt
    csv "$columns,path" '0,0,3,0,found,7,7,"0,0 0,2 2,2 2,0 3,0"' '0,0,1,0,blocked,,,""'
    run 0 batch hook.txt trips.csv --path-form none --max-cost 6
    csv "$columns" 0,0,3,0,no_path,, 0,0,1,0,blocked,,
    run 0 batch hook.txt - --no-path --nearest <<<3,0,1,0
    csv "$columns" 3,0,1,0,nearest,1,1
    run 0 batch hook.txt - --no-path --algorithm bfs --max-expansions 1 <<<0,0,3,0
    csv "$columns" 0,0,3,0,limit,,
    run 0 batch hook.txt - --path-form cells --smooth --fewest-turns <<<0,0,0,1
    csv "$columns,path,waypoints" '0,0,0,1,found,1,1,"0,0 0,1","0,0 0,1"'
    run 0 batch room.yaml - --world --smooth <<<1.1,2.9,1.6,2.9
    csv "$columns,cost_m,path_m,waypoints_m" '0,0,1,0,found,1,1,0.5,"1.25,2.75 1.75,2.75","1.25,2.75 1.75,2.75"'
    run 0 batch hook.txt - --no-path <<<$'version 1\n0\thook.map\t4\t3\t0\t0\t3\t0\t7.00'
    csv "$columns" 0,0,3,0,found,7,7
    run 2 batch hook.txt - --no-path <<<$'0,0,3,0\n1,2\n0,0,0,2'
    csv "$columns" 0,0,3,0,found,7,7 ,,,,invalid,, 0,0,0,2,found,2,2
    run 2 batch hook.txt - --json <<<$'0,0,3,0\n1,2'
    json status '"found" "invalid"'
    run 0 batch hook.txt trips.csv --json
    json status '"found" "blocked"' cost '7 null' steps '7 null' path "$cells []"
    json start '[0,0] [0,0]' goal '[3,0] [1,0]'
}

check_index() {
    run 0 index hook.txt -o four.index
    run 0 solve hook.txt --index four.index --json
    json path "$cells" algorithm '"index"'
    run 0 index hook.txt --moves 8 --max-mb 0.1 --threads 1 --output eight.index
    (($(wc -c <eight.index) <= 100000)) || fail "the index is over its budget"
    run 0 batch hook.txt - --moves 8 --index eight.index --json <<<0,0,3,0
    json path "$cells" algorithm '"index"'
    run 2 solve ring.txt --index four.index
}

check_field() {
    run 0 field hook.txt
    run 0 field hook.txt --flow
    run 0 field hook.txt --csv
    prints 0,inf,6,7 1,inf,5,inf 2,3,4,5
    run 0 field hook.txt --start 0,0 --start 3,0 --max-cost 2 --json
    json cost '[[0,null,1,0],[1,null,2,null],[2,null,null,null]]'
    run 0 field yard.txt --start 1,1 --moves 8 --flow --csv
    prints down-right,down,down-left right,,left up-right,up,up-left
    run 0 field slope.csv --costs --flow --json
    json cost '[[0,2,7]]' flow '[[null,[-1,0],[-1,0]]]'
    run 0 field slope.csv --costs -o field.json
    cp field.json out
    json cost '[[0,2,7]]'
    run 0 field slope.csv --costs -o field.csv
    same "$(<field.csv)" 0,2,7
    run 0 field slope.csv --costs -o costs.npy
    holds costs.npy "'<f8'"
    holds costs.npy '(1, 3)'
    same "$(npy costs.npy 24 f8)" '0 2 7'
    run 0 field slope.csv --costs --flow -o flow.npy
    holds flow.npy "'|i1'"
    holds flow.npy '(1, 3, 2)'
    same "$(npy flow.npy 6 d1)" '0 0 -1 0 -1 0'
}

check_routes() {
    run 0 routes ring.txt
    run 0 routes ring.txt --all --json
    json status '"found" "found"' cost '2 6' steps '2 6' shortest 'true false' start '[0,0] [0,0]' goal '[2,0] [2,0]'
    json path '[[0,0],[1,0],[2,0]] [[0,0],[0,1],[0,2],[1,2],[2,2],[2,1],[2,0]]'
    run 0 routes ring.txt --all --max-cost 5 --json
    json cost 2
    run 3 routes yard.txt --limit 2 --json
    json cost '4 4'
    run 0 routes yard.txt --count
    prints 6
    run 0 routes yard.txt --all --count --json
    json status '"found"' count '"12"'
    run 0 routes yard.txt --start 0,0 --goal 1,1 --goal bottom --count --json
    json count '"3"'
    run 3 routes yard.txt --all --count --limit 5 --json
    json status '"limit"' count null at_least '"5"'
    run 3 routes yard.txt --all --max-expansions 3
    run 1 routes pinch.txt --count --json
    json status '"no_path"' count '"0"'
}

check_info() {
    local key
    run 0 info hook.txt
    run 0 info hook.txt --json
    json width 4 height 3 thin_walls false walls 3 costs false moves 4 regions 1 starts '[[0,0]]' goals '[[3,0]]'
    for key in format title ends; do like "$(value "$key")" "$string"; done
    like "$(value notes)" '^\[.*\]$'
    run 0 info pinch.txt --start 1,1 --goal 0,0 --json
    json regions 2 starts '[[1,1]]' goals '[[0,0]]'
    run 0 info thin.txt --json
    json width 2 height 2 thin_walls true walls 9
    run 0 info slope.csv --costs --json
    json costs true
    run 0 info room.yaml --json
    json moves 8 resolution 0.5 origin '[1,2,0]'
    run 0 info - --json <<<$'###\n#.#\n###'
    json starts '[]' goals '[]'
}

# everywhere MAP TRIP COST OPTION...: each subcommand that reads a map takes these options, to the same effect.
everywhere() {
    local map=$1 trip=$2 cost=$3 start goal
    shift 3
    start=${trip%,*,*} goal=${trip#*,*,}
    run 0 solve "$map" --start "$start" --goal "$goal" --json "$@"
    json cost "$cost"
    run 0 batch "$map" - --json "$@" <<<"$trip"
    json cost "$cost"
    run 0 field "$map" --start "$start" --json "$@"
    like "$(value cost)" "[[,]${cost}[],]"
    run 0 info "$map" "$@"
    [[ $* != *--costs* ]] || return 0
    run 0 routes "$map" --start "$start" --goal "$goal" --json "$@"
    json cost "$cost"
    [[ $* != *'--cut-corners '[oa]* ]] || return 0
    run 0 index "$map" -o any.index "$@"
    run 0 solve "$map" --start "$start" --goal "$goal" --index any.index --json "$@"
    json cost "$cost"
}

check_shared_options() {
    everywhere swapped.csv 0,0,2,0 4 --wall 0 --moves 4 --step-cost enter --unknown wall
    everywhere swapped.csv 0,0,2,0 4 --invert --moves 8 --cut-corners never --step-cost average
    everywhere room.yaml 1.6,2.9,2.1,2.1 1.41421 --world --unknown open --radius 0.1
    everywhere hook.txt 0,0,3,0 5.24264 --moves 8 --cut-corners one-wall
    everywhere pinch.txt 0,0,1,1 1.41421 --moves 8 --cut-corners always
    everywhere slope.csv 0,0,2,0 5 --costs --step-cost average
}

# The same options give the same maze, so a script may store only a seed.
check_generate() {
    local style name
    for style in backtracker:2871236998 kruskal:2018046080 prim:3030597120 wilson:1130603109 \
        rooms:33859684 rubble:1510229517; do
        run 0 generate --size 21x15 --seed 7 --style "${style%:*}"
        same "$(cksum <out)" "${style#*:} 330"
    done
    run 0 generate --style rubble --size 4x3 --density 0 --format classic
    same "$(xargs <out)" '3 4 0 0 0 0 0 0 0 0 0 0 0 0'
    run 0 generate --size 5x5 --loops 1 --format text
    same "$(sed -n 2,4p out | xargs)" '#...# #.#.# #...#'
    run 0 generate --format movingai
    holds out 'type octile'
    run 0 generate --format png --output maze
    holds maze PNG
    for name in maze.txt maze.map maze.png; do
        run 0 generate -o "$name"
        run 0 info "$name" --json
        json width 41 height 21 walls 460 regions 1
    done
    holds maze.map 'type octile'
    holds maze.png PNG
}

check_classic() {
    run 0 classic <<<'2 3  0 0 1  1 0 0'
    prints '[0, 0]' '[1, 0]' '[1, 1]' '[2, 1]'
    run 0 classic <<<'2 2  0 1  1 0'
    prints 'no way!'
}

# An open floor has more routes than can ever be listed.
check_interrupt() {
    local status=0
    run 0 generate --style rubble --size 40x40 --density 0 --format classic -o floor.txt
    last='routes floor.txt --limit 1000000000000'
    timeout --foreground --preserve-status --signal INT --kill-after 30 0.2 \
        "$program" routes floor.txt --limit 1000000000000 >/dev/null 2>err || status=$?
    same "exit status $status" 'exit status 130'
}

check_usage
check_solve
check_ends
check_reading
check_rules
check_search
check_drawings
check_batch
check_index
check_field
check_routes
check_info
check_shared_options
check_generate
check_classic
check_interrupt
echo "The commands of release 1.0 work."
