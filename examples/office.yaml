image: office.png
resolution: 0.05
origin: [-2, -6, 0]
negate: 0
occupied_thresh: 0.65
free_thresh: 0.196
