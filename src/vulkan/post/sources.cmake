list(APPEND sources
  post/post_plan.cpp
  post/post_stack.cpp
  post/post_uniforms.cpp)
list(APPEND shaders
  post/shaders/bloom_down.frag
  post/shaders/bloom_source.frag
  post/shaders/bloom_up.frag
  post/shaders/blur_reach.frag
  post/shaders/blur_split.frag
  post/shaders/blur_tiles.frag
  post/shaders/composite.frag
  post/shaders/depth_of_field.frag
  post/shaders/distort.frag
  post/shaders/fullscreen.vert
  post/shaders/motion_blur.frag)
