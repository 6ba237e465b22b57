#!/usr/bin/env bash
# Frozen for release 1.1: this file is never edited. If it fails, mend the command.
#
# It uses every subcommand, option, JSON key and CSV column that the release added, and checks only what the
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
printf '%s\n' '..' '..' '' '..' '..' >cube.txt
printf '%s\n' '...' >row.txt
printf '%s\n' 'a@A>$' >vault.txt
printf '%s\n' '0,2,1' >heights.csv
printf '%s\n' sx,sy,gx,gy,cost,both 2,2,0,0,0.5,1 >links.csv
printf '%s\n' 'ncols 3' 'nrows 1' 'xllcorner 10' 'yllcorner 20' 'cellsize 2' '1 2 5' >slope.asc
printf '%s\n' 'P2 3 3 255' '0 150 0' '0 255 0' '0 255 0' >grey.pgm
printf '%s\n' '<map orientation="orthogonal" width="16" height="16" tilewidth="8" infinite="1"><layer name="ground">' \
    '<data encoding="csv"><chunk x="-4" y="-2" width="3" height="1">0,7,0</chunk></data></layer></map>' >level.tmx
printf '%s\n' '{"jsonVersion": "1.5.3", "levels": [{"identifier": "Cave", "layerInstances": [' \
    '{"__identifier": "Walls", "__type": "IntGrid", "__cWid": 3, "__cHei": 1, "intGridCsv": [0, 7, 0]}]}]}' >level.ldtk

# everywhere MAP TRIP COST OPTION...: each subcommand that serves them takes these options, to the same effect.
everywhere() {
    local map=$1 start=${2%:*} goal=${2#*:} cost=$3 status=0
    shift 3
    [[ $cost != null ]] || status=1
    run "$status" solve "$map" --start "$start" --goal "$goal" --json "$@"
    json cost "$cost"
    run 0 batch "$map" - --json "$@" <<<"$start,$goal"
    json cost "$cost"
    run 0 table "$map" - --json "$@" <<<"$start"$'\n'"$goal"
    same "$(value cost | cut -d ']' -f 1)" "[[0,$cost"
    run 0 field "$map" --start "$start" "$@"
    [[ $* =~ --avoid|--snap|--max-cost ]] || run 0 info "$map" "$@"
    [[ $* =~ --threshold|--level ]] || return 0
    run "$status" routes "$map" --start "$start" --goal "$goal" "$@"
    run 0 index "$map" -o any.index "$@"
}

check_reading_and_rules() {
    everywhere cube.txt 0,0,0:1,1,1 6 --floors --moves 6 --cell-size 1,2,3
    everywhere cube.txt 0,0,0:1,1,1 2.41421 --floors --moves 18
    everywhere cube.txt 0,0,0:1,1,1 1.73205 --floors --moves 26
    everywhere yard.txt 0,0:2,1 2.23607 --moves 16
    everywhere yard.txt 0,0:2,2 4 --moves knight
    everywhere yard.txt 0,0:2,1 3 --moves hex --hex-layout odd-r
    everywhere yard.txt 1,0:2,1 1 --hex-layout even-r
    everywhere yard.txt 0,0:1,2 3 --hex-layout odd-q
    everywhere yard.txt 0,1:1,2 1 --hex-layout even-q
    everywhere yard.txt 0,0:2,1 2 --offset 1,1 --offset 1,0
    everywhere yard.txt 0,0:2,2 3 --moves 8 --diagonal-cost 1.5
    everywhere yard.txt 0,0:2,0 1 --wrap x
    everywhere yard.txt 0,0:0,2 1 --wrap y
    everywhere yard.txt 0,0:2,2 2 --wrap xy
    everywhere yard.txt 0,0:0,2 4 --turn-cost 1 --heading up
    everywhere yard.txt 0,0:2,0 4 --turn-cost 1 --heading left
    everywhere yard.txt 0,0:0,2 2 --turn-cost 1 --heading down
    everywhere yard.txt 0,0:2,0 2 --turn-cost 1 --heading right
    everywhere yard.txt 0,0:2,2 13 --inflate 1,0,3
    everywhere yard.txt 0,0:2,2 2 --unit 2 --snap
    everywhere yard.txt 0,0:2,0 6 --avoid 1,0 --avoid 1,1
    everywhere yard.txt 0,0:2,2 0.5 --links links.csv
    everywhere hook.txt 0,0:3,0 3 --break 1
    everywhere vault.txt 1,0:4,0 5 --keys --arrows
    everywhere row.txt 0,0:2,0 null --heights heights.csv --max-climb 1
    everywhere row.txt 0,0:2,0 null --heights heights.csv --max-drop 0.5
    everywhere row.txt 1,0:2,0 16.6794 --heights heights.csv --hiking
    everywhere grey.pgm 1,0:1,2 2 --threshold 100 --wall-colour black
    everywhere level.tmx 0,0:2,0 7 --layer ground --tile-costs 0=2,5-9=5,else=wall
    everywhere level.ldtk 0,0:2,0 null --level Cave --layer 1
    everywhere slope.asc 11,21:15,21 null --costs --world --max-cost-m 13
    run 0 routes yard.txt --unit 2 --avoid 2,0 --snap --start 0,0 --goal 2,2 --count
    prints 1
    run 0 index slope.asc --costs --cell-size 2,3 -o slope.index
    everywhere slope.asc 0,0:2,0 14 --costs --cell-size 2,3
    run 0 table slope.asc - --costs --cell-size 2,3 --index slope.index --max-cost 10 --threads 2 <<<$'x,y\n0,0\n2,0'
    prints 0, 6,0
}

check_answers() {
    local world=(slope.asc --costs --world) columns=sx,sy,gx,gy,status,cost,steps
    run 0 solve yard.txt --links links.csv --letters --json
    json leaps '[1]' letters '"*"'
    run 0 solve hook.txt --via 2,2 --via 0,2 --any-order --letters --json
    json cost 7 order '[1,0]' letters '"DDRRUUR"'
    run 0 batch hook.txt - --via 2,2 --via 0,2 --any-order --letters --no-path <<<0,0,3,0
    csv "$columns,letters,order" '0,0,3,0,found,7,7,DDRRUUR,1 0'
    run 0 batch cube.txt - --floors <<<0,0,0,0,0,1
    csv sx,sy,sz,gx,gy,gz,status,cost,steps,path '0,0,0,0,0,1,found,1,1,"0,0,0 0,0,1"'
    run 0 solve yard.txt --goal centre --json
    json goal '[1,1]'
    run 0 solve vault.txt --keys --arrows --goal keys --json
    json cost 1
    run 0 solve "${world[@]}" --start 10.5,21 --goal 15,21 --smooth --json -o path.geojson
    json cost_m 14 start_m '[11,21]' goal_m '[15,21]' smooth_length_m 4
    holds path.geojson LineString
    run 0 batch "${world[@]}" - --smooth --no-path <<<10.5,21,13,21
    csv "$columns,cost_m,waypoints_m,sx_m,sy_m,gx_m,gy_m,smooth_length_m" \
        '0,0,1,0,found,2,1,4,"11,21 13,21",10.5,21,13,21,2'
    run 0 table "${world[@]}" - --json <<<$'11,21\n15,21'
    json cost '[[0,7],[3,0]]' cost_m '[[0,14],[6,0]]'
}

check_field() {
    local format
    run 0 field slope.asc --costs --goal 0,0 --flow --threads 2 --json
    json cost '[[0,1,3]]' flow '[[null,[-1,0],[-1,0]]]'
    run 0 field slope.asc --costs --start 0,0 --goal 2,0 --corridor --csv
    prints 7,7,7
    run 0 field row.txt --start 2,0 --start 0,0 --max-cost 0.5 --sources --json -o sources.npy
    json source '[[1,null,0]]'
    same "$(npy sources.npy 12 d4)" '1 -1 0'
    run 0 field slope.asc --costs --start 0,0 --max-cost 2 --reached --flow
    csv x,y,cost,flow 0,0,0, 1,0,2,left
    run 0 field slope.asc --costs --start 0,0 --max-cost 2 --reached --flow --json
    json cells '[[0,0],[1,0]]' cost '[0,2]' flow '[null,[-1,0]]'
    run 0 field cube.txt --floors --start 0,0,1 --offset 0,0,-1 --reached --flow
    csv x,y,z,cost,flow '0,0,0,1,0 0 1' 0,0,1,0,
    run 0 field cube.txt --floors --start 0,0,0 --csv
    prints 0,1 1,2 '' 1,2 2,3
    for format in tif tiff asc; do
        run 0 field slope.asc --costs --start 0,0 -o "field.$format"
        run 0 solve "field.$format" --costs --world --start 11,21 --goal 15,21 --json
        json cost 9
    done
}

check_info_and_generate() {
    run 0 info cube.txt --floors --moves knight --json
    json floors 2 moves '"knight"'
    run 0 info level.tmx --json
    json tiles '[0,7]' first_tile '[-4,-2]'
    run 0 info yard.txt --links links.csv --tile-costs .=1 --json
    json links 2 tiles '["."]'
    run 0 info slope.asc --costs --json
    json row_height 2 degrees false
    # The same options give the same maze, so a script may store only a seed.
    run 0 generate --size 9x7x3 --seed 7
    same "$(cksum <out)" '2512730459 212'
    run 0 generate --size 9x7 --seed 7 --moves hex --hex-layout even-q
    same "$(cksum <out)" '2736600045 70'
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
    run 0 table --help
}

check_reading_and_rules
check_answers
check_field
check_info_and_generate
check_formats
echo "The commands of release 1.1 work."
