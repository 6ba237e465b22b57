#!/usr/bin/env bash
# Uses what the last release's manual shows of the command. Its one argument is the path of the program.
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
printf '%s\n' '...' '...' '...' >yard.txt
printf '%s\n' 'S.E' '.#.' '...' >ring.txt
printf '%s\n' '1,0,1' '1,1,1' >swapped.csv
printf '%s\n' '..' '..' '' '..' '..' >cube.txt
printf '%s\n' '...' >row.txt
printf '%s\n' 'a@A>$' >vault.txt
printf '%s\n' '0,2,1' >heights.csv
printf '%s\n' sx,sy,gx,gy,cost,both 2,2,0,0,0.5,1 >links.csv
printf '%s\n' 'ncols 3' 'nrows 1' 'xllcorner 10' 'yllcorner 20' 'cellsize 2' '1 2 5' >slope.asc
printf '%s\n' 'P2 3 3 255' '0 150 0' '0 255 0' '0 255 0' >grey.pgm
printf '%s\n' 'image: grey.pgm' 'resolution: 0.5' 'origin: [1, 2, 0]' 'negate: 0' 'occupied_thresh: 0.65' \
    'free_thresh: 0.25' >room.yaml
printf '%s\n' '<map orientation="orthogonal" width="16" height="16" tilewidth="8" infinite="1"><layer name="ground">' \
    '<data encoding="csv"><chunk x="-4" y="-2" width="3" height="1">0,7,0</chunk></data></layer></map>' >level.tmx
printf '%s\n' '{"jsonVersion": "1.5.3", "levels": [{"identifier": "Cave", "layerInstances": [' \
    '{"__identifier": "Walls", "__type": "IntGrid", "__cWid": 3, "__cHei": 1, "intGridCsv": [0, 7, 0]}]}]}' >level.ldtk

# costs MAP START:GOAL COST OPTION...: `solve` finds this cost under these options.
costs() {
    local status=0
    [[ $3 != null ]] || status=1
    run "$status" solve "$1" --start "${2%:*}" --goal "${2#*:}" --json "${@:4}"
    json cost "$3"
}

check_usage() {
    local command
    run 0 --version
    for command in '' solve batch table field classic index routes generate info; do
        run 0 ${command:+"$command"} --help
    done
    run 0 -h
    run 2 solve missing.txt
    run 2 solve hook.txt --start 1,0
    run 2 solve hook.txt --algorithm bfs --moves 8
}

check_reading_and_rules() {
    costs swapped.csv 0,0:2,0 4 --wall 0
    costs swapped.csv 0,0:2,0 4 --invert
    costs grey.pgm 1,0:1,2 2 --threshold 100 --wall-colour black
    costs room.yaml 1.6,2.1:1.6,3.1 1 --world --unknown open --radius 0.2
    costs level.tmx -4,-2:-2,-2 7 --layer ground --tile-costs 0=2,5-9=5,else=wall
    costs level.ldtk 0,0:2,0 null --level Cave --layer 1
    costs slope.asc 0,0:2,0 5 --costs --step-cost average
    costs slope.asc 11,21:15,21 null --costs --world --max-cost 13
    costs cube.txt 0,0,0:1,1,1 6 --floors --moves 6 --cell-size 1,2,3
    costs cube.txt 0,0,0:1,1,1 2.41421 --floors --moves 18
    costs cube.txt 0,0,0:1,1,1 1.73205 --floors --moves 26
    costs hook.txt 0,0:3,0 7 --moves 8 --cut-corners never --step-cost enter
    costs hook.txt 0,0:3,0 5.24264 --moves 8 --cut-corners one-wall
    costs hook.txt 0,0:3,0 4 --moves 8 --cut-corners always --diagonal-cost 1
    costs hook.txt 0,0:3,0 3 --moves 4 --break 1
    costs yard.txt 0,0:2,1 2.23607 --moves 16
    costs yard.txt 0,0:2,2 4 --moves knight
    costs yard.txt 0,0:2,1 3 --moves hex
    costs yard.txt 0,1:1,2 1 --hex-layout even-q
    costs yard.txt 0,0:2,1 2 --offset 1,1 --offset 1,0
    costs yard.txt 0,0:2,2 2 --wrap xy
    costs yard.txt 0,0:0,2 4 --turn-cost 1 --heading up
    costs yard.txt 0,0:2,2 13 --inflate 1,0,3
    costs yard.txt 0,0:2,2 2 --unit 2 --snap
    costs yard.txt 0,0:2,0 6 --avoid 1,0 --avoid 1,1
    costs vault.txt 1,0:4,0 5 --keys --arrows
    costs row.txt 0,0:2,0 null --heights heights.csv --max-climb 1
    costs row.txt 0,0:2,0 null --heights heights.csv --max-drop 0.5
    costs row.txt 1,0:2,0 16.6794 --heights heights.csv --hiking
}

check_ends() {
    local goal
    for goal in top:0 left:0 border:0 bottom:2 right:2 centre:2; do costs yard.txt "0,0:${goal%:*}" "${goal#*:}"; done
    costs vault.txt 1,0:keys 1 --keys --arrows
    costs hook.txt 0,0:3,0 1 --start 2,2 --goal 0,1
}

check_solve() {
    run 0 solve - --json <hook.txt
    json status '"found"' cost 7 steps 7 start '[0,0]' goal '[3,0]'
    json path '[[0,0],[0,1],[0,2],[1,2],[2,2],[2,1],[2,0],[3,0]]'
    holds out '"expanded"'
    holds out '"seconds"'
    run 1 solve hook.txt --max-cost 6 --json
    json status '"no_path"' cost null steps null start null goal null
    run 3 solve hook.txt --algorithm bfs --max-expansions 1 --json
    json status '"limit"'
    run 0 solve hook.txt --start 3,0 --goal 1,0 --nearest --no-path --json
    json status '"nearest"' goal '[2,0]' path ''
    run 0 solve hook.txt --fewest-turns --path-form turns --algorithm auto --json
    json path '[[0,0],[0,2],[2,2],[2,0],[3,0]]'
    run 0 solve hook.txt --algorithm flood,bfs,dijkstra,astar,dfs,backtrack --json
    json algorithm '"flood" "bfs" "dijkstra" "astar" "dfs" "backtrack"' cost '7 7 7 7 7 7'
    costs hook.txt 0,0:3,0 7 --algorithm jps --moves 8
    run 0 solve yard.txt --links links.csv --letters --json
    json cost 0.5 leaps '[1]' letters '"*"'
    run 0 solve hook.txt --via 2,2 --via 0,2 --any-order --letters --json
    json cost 7 order '[1,0]' letters '"DDRRUUR"'
    run 0 solve slope.asc --costs --world --start=10.5,21 --goal=13,21 --smooth --json
    json cost 4 length 2 start_m '[11,21]' goal_m '[13,21]' path_m '[[11,21],[13,21]]'
    json waypoints '[[0,0],[1,0]]' waypoints_m '[[11,21],[13,21]]'
}

check_batch_and_table() {
    local columns=sx,sy,gx,gy,status,cost,steps
    run 0 batch hook.txt - --path-form turns --threads 2 <<<$'0,0,3,0\n0,0,1,0'
    csv "$columns,path" '0,0,3,0,found,7,7,"0,0 0,2 2,2 2,0 3,0"' '0,0,1,0,blocked,,,""'
    run 0 batch hook.txt - --no-path --letters <<<$'version 1\n0\thook.map\t4\t3\t0\t0\t3\t0\t7.00'
    csv "$columns,letters" 0,0,3,0,found,7,7,DDRRUUR
    run 2 batch hook.txt - --json <<<$'0,0,3,0\n1,2'
    json status '"found" "invalid"'
    run 0 batch cube.txt - --floors --path-form none <<<0,0,0,0,0,1
    csv sx,sy,sz,gx,gy,gz,status,cost,steps 0,0,0,0,0,1,found,1,1
    run 0 batch slope.asc - --costs --world --no-path <<<10.5,21,13,21
    csv "$columns,length,sx_m,sy_m,gx_m,gy_m" 0,0,1,0,found,4,1,2,10.5,21,13,21
    run 0 table slope.asc - --costs --max-cost 5 <<<$'x,y\n0,0\n2,0'
    prints 0, 3,0
    run 0 table slope.asc - --costs --world --json <<<$'11,21\n15,21'
    json cost '[[0,14],[6,0]]'
}

check_index() {
    run 0 index hook.txt --moves 8 --max-mb 0.1 --threads 1 -o hook.index
    costs hook.txt 0,0:3,0 7 --moves 8 --index hook.index
    run 0 batch hook.txt - --moves 8 --index hook.index --json <<<0,0,3,0
    json cost 7
    run 0 table hook.txt - --moves 8 --index hook.index <<<$'0,0\n3,0'
    prints 0,7 7,0
    run 2 solve ring.txt --moves 8 --index hook.index
}

check_field() {
    local format
    run 0 field hook.txt --max-cost 6 --csv
    prints 0,inf,6,inf 1,inf,5,inf 2,3,4,5
    run 0 field yard.txt --start 1,1 --moves 8 --flow --csv
    prints down-right,down,down-left right,,left up-right,up,up-left
    run 0 field cube.txt --floors --start 0,0,0 --csv
    prints 0,1 1,2 '' 1,2 2,3
    run 0 field slope.asc --costs --goal 0,0 --flow --threads 2 --json -o flow.npy
    json cost '[[0,1,3]]' flow '[[null,[-1,0],[-1,0]]]'
    same "$(npy flow.npy 6 d1)" '0 0 -1 0 -1 0'
    run 0 field slope.asc --costs --start 0,0 --goal 2,0 --corridor --output corridor.npy
    same "$(npy corridor.npy 24 f8)" '7 7 7'
    run 0 field row.txt --start 2,0 --start 0,0 --max-cost 0.5 --sources --json
    json source '[[1,null,0]]'
    run 0 field slope.asc --costs --start 0,0 --max-cost 2 --reached
    csv x,y,cost 0,0,0 1,0,2
    run 0 field slope.asc --costs --start 0,0 --max-cost 2 --reached --json
    json cells '[[0,0],[1,0]]' cost '[0,2]'
    for format in tif asc; do
        run 0 field slope.asc --costs --start 0,0 -o "field.$format"
        costs "field.$format" 11,21:15,21 18 --costs --world
    done
}

check_routes() {
    run 0 routes ring.txt --all --json
    json cost '2 6' shortest 'true false'
    run 0 routes yard.txt --count --json
    json status '"found"' count '"6"'
    run 3 routes yard.txt --all --count --limit 5 --json
    json status '"limit"' at_least '"5"'
    run 3 routes yard.txt --all --max-expansions 3
    run 1 routes ring.txt --max-cost 1
}

check_info() {
    local key
    run 0 info hook.txt --json
    json width 4 height 3 thin_walls false costs false walls 3 moves 4 regions 1 starts '[[0,0]]' goals '[[3,0]]'
    for key in format title notes ends; do holds out "\"$key\""; done
    run 0 info cube.txt --floors --moves knight --json
    json floors 2 moves '"knight"'
    run 0 info yard.txt --links links.csv --json
    json links 2
    run 0 info level.tmx --json
    json tiles '[0,7]' first_tile '[-4,-2]'
    run 0 info slope.asc --costs --json
    json resolution 2 row_height 2 origin '[10,20,0]' degrees false
}

# The same options give the same maze, so a script may store only a seed.
check_generate() {
    local style
    for style in backtracker:2871236998 kruskal:2018046080 prim:3030597120 wilson:1130603109 \
        rooms:33859684 rubble:1510229517; do
        run 0 generate --size 21x15 --seed 7 --style "${style%:*}"
        same "$(cksum <out)" "${style#*:} 330"
    done
    run 0 generate --size 9x7x3 --seed 7
    same "$(cksum <out)" '2512730459 212'
    run 0 generate --size 9x7 --seed 7 --moves hex --hex-layout even-q
    same "$(cksum <out)" '2736600045 70'
    run 0 generate --style rubble --size 4x3 --density 0 --format classic
    same "$(xargs <out)" '3 4 0 0 0 0 0 0 0 0 0 0 0 0'
    run 0 generate --size 5x5 --loops 1 --format text
    same "$(sed -n 2,4p out | xargs)" '#...# #.#.# #...#'
    run 0 generate --format movingai
    holds out 'type octile'
    run 0 generate --seed 7 -o maze.png
    run 0 solve maze.png --json
    json steps 86
}

check_formats() {
    local each command format mark
    for each in solve:png:PNG 'solve:svg:<svg' 'solve:html:<html' solve:geojson:LineString info:png:PNG \
        'info:svg:<svg' field:csv:0,inf,6,7 'field:json:"cost"' field:npy:NUMPY field:png:PNG 'field:svg:<svg' \
        field:asc:ncols 'field:tif:*' 'field:tiff:*'; do
        IFS=: read -r command format mark <<<"$each"
        run 0 "$command" hook.txt --format "$format" -o -
        holds out "$mark"
    done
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
check_reading_and_rules
check_ends
check_solve
check_batch_and_table
check_index
check_field
check_routes
check_info
check_generate
check_formats
check_classic
check_interrupt
