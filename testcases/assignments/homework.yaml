title: "Homework"
exercises: [life, file-sort, own-allreduce, mandelbrot]
