title: "Homework"
exercises: [own-allreduce]
