title: Lab 1
exercises: [total]
languages: [python]
