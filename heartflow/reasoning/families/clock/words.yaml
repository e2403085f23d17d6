# Things that start at a time of day, and not so many minutes and seconds into a recording.
timetabled: >-
  meeting class lesson lecture exam test film movie show concert party match shift appointment
  call conference interview train bus flight plane ferry journey trip school work lunch dinner
# What one of these does is a journey.
vehicles: train bus coach ferry tram car
