<?xml version="1.0" encoding="UTF-8"?>
<!-- More clips for the walker, which walker.graph plays. All stay in place. "look" holds nine poses,
     0.1 s apart. -->
<skeleton>
  <bones>
    <bone id="0" name="root"><position x="0" y="0" z="0"/><rotation angle="0"><axis x="1" y="0" z="0"/></rotation></bone>
    <bone id="1" name="hips"><position x="0" y="0.82" z="0"/><rotation angle="0"><axis x="1" y="0" z="0"/></rotation></bone>
    <bone id="2" name="spine"><position x="0" y="0.12" z="0"/><rotation angle="0"><axis x="1" y="0" z="0"/></rotation></bone>
    <bone id="3" name="chest"><position x="0" y="0.14" z="0"/><rotation angle="0"><axis x="1" y="0" z="0"/></rotation></bone>
    <bone id="4" name="neck"><position x="0" y="0.17" z="0"/><rotation angle="0"><axis x="1" y="0" z="0"/></rotation></bone>
    <bone id="5" name="head"><position x="0" y="0.08" z="0"/><rotation angle="0"><axis x="1" y="0" z="0"/></rotation></bone>
    <bone id="6" name="upper_arm.L"><position x="0.2" y="0.11" z="0"/><rotation angle="0"><axis x="1" y="0" z="0"/></rotation></bone>
    <bone id="7" name="forearm.L"><position x="0.07" y="-0.21" z="-0.015"/><rotation angle="0"><axis x="1" y="0" z="0"/></rotation></bone>
    <bone id="8" name="hand.L"><position x="0.05" y="-0.19" z="0.025"/><rotation angle="0"><axis x="1" y="0" z="0"/></rotation></bone>
    <bone id="9" name="upper_arm.R"><position x="-0.2" y="0.11" z="0"/><rotation angle="0"><axis x="1" y="0" z="0"/></rotation></bone>
    <bone id="10" name="forearm.R"><position x="-0.07" y="-0.21" z="-0.015"/><rotation angle="0"><axis x="1" y="0" z="0"/></rotation></bone>
    <bone id="11" name="hand.R"><position x="-0.05" y="-0.19" z="0.025"/><rotation angle="0"><axis x="1" y="0" z="0"/></rotation></bone>
    <bone id="12" name="thigh.L"><position x="0.095" y="-0.04" z="0"/><rotation angle="0"><axis x="1" y="0" z="0"/></rotation></bone>
    <bone id="13" name="shin.L"><position x="0" y="-0.34" z="0.025"/><rotation angle="0"><axis x="1" y="0" z="0"/></rotation></bone>
    <bone id="14" name="foot.L"><position x="0" y="-0.34" z="-0.025"/><rotation angle="0"><axis x="1" y="0" z="0"/></rotation></bone>
    <bone id="15" name="toe.L"><position x="0" y="-0.07" z="0.12"/><rotation angle="0"><axis x="1" y="0" z="0"/></rotation></bone>
    <bone id="16" name="thigh.R"><position x="-0.095" y="-0.04" z="0"/><rotation angle="0"><axis x="1" y="0" z="0"/></rotation></bone>
    <bone id="17" name="shin.R"><position x="0" y="-0.34" z="0.025"/><rotation angle="0"><axis x="1" y="0" z="0"/></rotation></bone>
    <bone id="18" name="foot.R"><position x="0" y="-0.34" z="-0.025"/><rotation angle="0"><axis x="1" y="0" z="0"/></rotation></bone>
    <bone id="19" name="toe.R"><position x="0" y="-0.07" z="0.12"/><rotation angle="0"><axis x="1" y="0" z="0"/></rotation></bone>
  </bones>
  <bonehierarchy>
    <boneparent bone="hips" parent="root"/>
    <boneparent bone="spine" parent="hips"/>
    <boneparent bone="chest" parent="spine"/>
    <boneparent bone="neck" parent="chest"/>
    <boneparent bone="head" parent="neck"/>
    <boneparent bone="upper_arm.L" parent="chest"/>
    <boneparent bone="forearm.L" parent="upper_arm.L"/>
    <boneparent bone="hand.L" parent="forearm.L"/>
    <boneparent bone="upper_arm.R" parent="chest"/>
    <boneparent bone="forearm.R" parent="upper_arm.R"/>
    <boneparent bone="hand.R" parent="forearm.R"/>
    <boneparent bone="thigh.L" parent="hips"/>
    <boneparent bone="shin.L" parent="thigh.L"/>
    <boneparent bone="foot.L" parent="shin.L"/>
    <boneparent bone="toe.L" parent="foot.L"/>
    <boneparent bone="thigh.R" parent="hips"/>
    <boneparent bone="shin.R" parent="thigh.R"/>
    <boneparent bone="foot.R" parent="shin.R"/>
    <boneparent bone="toe.R" parent="foot.R"/>
  </bonehierarchy>
  <animations>
    <animation name="walk-back" length="1">
      <tracks>
        <track bone="hips"><keyframes>
          <keyframe time="0"><translate x="0" y="-0.0653" z="0"/><rotate angle="0.092"><axis x="0.217" y="0.976" z="-0.01"/></rotate></keyframe>
          <keyframe time="0.0625"><translate x="0.0054" y="-0.0671" z="0"/><rotate angle="0.086"><axis x="0.239" y="0.96" z="-0.142"/></rotate></keyframe>
          <keyframe time="0.125"><translate x="0.0099" y="-0.0565" z="0"/><rotate angle="0.07"><axis x="0.298" y="0.903" z="-0.311"/></rotate></keyframe>
          <keyframe time="0.1875"><translate x="0.0129" y="-0.0398" z="0"/><rotate angle="0.049"><axis x="0.423" y="0.7" z="-0.575"/></rotate></keyframe>
          <keyframe time="0.25"><translate x="0.014" y="-0.0267" z="0"/><rotate angle="0.036"><axis x="0.555" y="-0.008" z="-0.832"/></rotate></keyframe>
          <keyframe time="0.3125"><translate x="0.0129" y="-0.0249" z="0"/><rotate angle="0.048"><axis x="0.402" y="-0.719" z="-0.567"/></rotate></keyframe>
          <keyframe time="0.375"><translate x="0.0099" y="-0.0355" z="0"/><rotate angle="0.07"><axis x="0.274" y="-0.915" z="-0.295"/></rotate></keyframe>
          <keyframe time="0.4375"><translate x="0.0054" y="-0.0522" z="0"/><rotate angle="0.086"><axis x="0.225" y="-0.966" z="-0.123"/></rotate></keyframe>
          <keyframe time="0.5"><translate x="0" y="-0.0653" z="0"/><rotate angle="0.092"><axis x="0.217" y="-0.976" z="0.01"/></rotate></keyframe>
          <keyframe time="0.5625"><translate x="-0.0054" y="-0.0671" z="0"/><rotate angle="0.086"><axis x="0.239" y="-0.96" z="0.142"/></rotate></keyframe>
          <keyframe time="0.625"><translate x="-0.0099" y="-0.0565" z="0"/><rotate angle="0.07"><axis x="0.298" y="-0.903" z="0.311"/></rotate></keyframe>
          <keyframe time="0.6875"><translate x="-0.0129" y="-0.0398" z="0"/><rotate angle="0.049"><axis x="0.423" y="-0.7" z="0.575"/></rotate></keyframe>
          <keyframe time="0.75"><translate x="-0.014" y="-0.0267" z="0"/><rotate angle="0.036"><axis x="0.555" y="0.008" z="0.832"/></rotate></keyframe>
          <keyframe time="0.8125"><translate x="-0.0129" y="-0.0249" z="0"/><rotate angle="0.048"><axis x="0.402" y="0.719" z="0.567"/></rotate></keyframe>
          <keyframe time="0.875"><translate x="-0.0099" y="-0.0355" z="0"/><rotate angle="0.07"><axis x="0.274" y="0.915" z="0.295"/></rotate></keyframe>
          <keyframe time="0.9375"><translate x="-0.0054" y="-0.0522" z="0"/><rotate angle="0.086"><axis x="0.225" y="0.966" z="0.123"/></rotate></keyframe>
          <keyframe time="1"><translate x="0" y="-0.0653" z="0"/><rotate angle="0.092"><axis x="0.217" y="0.976" z="-0.01"/></rotate></keyframe>
        </keyframes></track>
        <track bone="spine"><keyframes>
          <keyframe time="0"><rotate angle="0.093"><axis x="-0.267" y="-0.964" z="-0.012"/></rotate></keyframe>
          <keyframe time="0.25"><rotate angle="0.036"><axis x="-0.689" y="-0.009" z="0.725"/></rotate></keyframe>
          <keyframe time="0.5"><rotate angle="0.093"><axis x="-0.267" y="0.964" z="0.012"/></rotate></keyframe>
          <keyframe time="0.75"><rotate angle="0.036"><axis x="-0.689" y="0.009" z="-0.725"/></rotate></keyframe>
          <keyframe time="1"><rotate angle="0.093"><axis x="-0.267" y="-0.964" z="-0.012"/></rotate></keyframe>
        </keyframes></track>
        <track bone="chest"><keyframes>
          <keyframe time="0"><rotate angle="0.09"><axis x="0.119" y="-0.993" z="0.005"/></rotate></keyframe>
          <keyframe time="0.25"><rotate angle="0.033"><axis x="0.822" y="-0.003" z="0.57"/></rotate></keyframe>
          <keyframe time="0.5"><rotate angle="0.09"><axis x="0.119" y="0.993" z="-0.005"/></rotate></keyframe>
          <keyframe time="0.75"><rotate angle="0.033"><axis x="0.822" y="0.003" z="-0.57"/></rotate></keyframe>
          <keyframe time="1"><rotate angle="0.09"><axis x="0.119" y="-0.993" z="0.005"/></rotate></keyframe>
        </keyframes></track>
        <track bone="neck"><keyframes>
          <keyframe time="0"><rotate angle="0.049"><axis x="-0.406" y="0.914" z="0.009"/></rotate></keyframe>
          <keyframe time="0.25"><rotate angle="0.02"><axis x="-1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.5"><rotate angle="0.049"><axis x="-0.406" y="-0.914" z="-0.009"/></rotate></keyframe>
          <keyframe time="0.75"><rotate angle="0.02"><axis x="-1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="1"><rotate angle="0.049"><axis x="-0.406" y="0.914" z="0.009"/></rotate></keyframe>
        </keyframes></track>
        <track bone="head"><keyframes>
          <keyframe time="0"><rotate angle="0.049"><axis x="-0.622" y="0.734" z="0.272"/></rotate></keyframe>
          <keyframe time="0.25"><rotate angle="0.036"><axis x="-0.859" y="0.008" z="-0.512"/></rotate></keyframe>
          <keyframe time="0.5"><rotate angle="0.049"><axis x="-0.622" y="-0.734" z="-0.272"/></rotate></keyframe>
          <keyframe time="0.75"><rotate angle="0.036"><axis x="-0.859" y="-0.008" z="0.512"/></rotate></keyframe>
          <keyframe time="1"><rotate angle="0.049"><axis x="-0.622" y="0.734" z="0.272"/></rotate></keyframe>
        </keyframes></track>
        <track bone="upper_arm.L"><keyframes>
          <keyframe time="0"><rotate angle="0.311"><axis x="-0.981" y="-0.029" z="-0.191"/></rotate></keyframe>
          <keyframe time="0.25"><rotate angle="0.06"><axis x="-0.1" y="-0.003" z="-0.995"/></rotate></keyframe>
          <keyframe time="0.5"><rotate angle="0.409"><axis x="0.989" y="0.03" z="-0.144"/></rotate></keyframe>
          <keyframe time="0.75"><rotate angle="0.122"><axis x="0.87" y="0.026" z="-0.492"/></rotate></keyframe>
          <keyframe time="1"><rotate angle="0.311"><axis x="-0.981" y="-0.029" z="-0.191"/></rotate></keyframe>
        </keyframes></track>
        <track bone="forearm.L"><keyframes>
          <keyframe time="0"><rotate angle="0.174"><axis x="-1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.25"><rotate angle="0.239"><axis x="-1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.5"><rotate angle="0.586"><axis x="-1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.75"><rotate angle="0.521"><axis x="-1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="1"><rotate angle="0.174"><axis x="-1" y="0" z="0"/></rotate></keyframe>
        </keyframes></track>
        <track bone="hand.L"><keyframes>
          <keyframe time="0"><rotate angle="0.046"><axis x="-1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.25"><rotate angle="0.007"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.5"><rotate angle="0.154"><axis x="-1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.75"><rotate angle="0.207"><axis x="-1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="1"><rotate angle="0.046"><axis x="-1" y="0" z="0"/></rotate></keyframe>
        </keyframes></track>
        <track bone="upper_arm.R"><keyframes>
          <keyframe time="0"><rotate angle="0.409"><axis x="0.989" y="-0.03" z="0.144"/></rotate></keyframe>
          <keyframe time="0.25"><rotate angle="0.122"><axis x="0.87" y="-0.026" z="0.492"/></rotate></keyframe>
          <keyframe time="0.5"><rotate angle="0.311"><axis x="-0.981" y="0.029" z="0.191"/></rotate></keyframe>
          <keyframe time="0.75"><rotate angle="0.06"><axis x="-0.1" y="0.003" z="0.995"/></rotate></keyframe>
          <keyframe time="1"><rotate angle="0.409"><axis x="0.989" y="-0.03" z="0.144"/></rotate></keyframe>
        </keyframes></track>
        <track bone="forearm.R"><keyframes>
          <keyframe time="0"><rotate angle="0.586"><axis x="-1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.25"><rotate angle="0.521"><axis x="-1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.5"><rotate angle="0.174"><axis x="-1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.75"><rotate angle="0.239"><axis x="-1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="1"><rotate angle="0.586"><axis x="-1" y="0" z="0"/></rotate></keyframe>
        </keyframes></track>
        <track bone="hand.R"><keyframes>
          <keyframe time="0"><rotate angle="0.154"><axis x="-1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.25"><rotate angle="0.207"><axis x="-1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.5"><rotate angle="0.046"><axis x="-1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.75"><rotate angle="0.007"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="1"><rotate angle="0.154"><axis x="-1" y="0" z="0"/></rotate></keyframe>
        </keyframes></track>
        <track bone="thigh.L"><keyframes>
          <keyframe time="0"><rotate angle="0.086"><axis x="-0.881" y="-0.152" z="0.448"/></rotate></keyframe>
          <keyframe time="0.0625"><rotate angle="0.167"><axis x="-0.974" y="-0.08" z="0.214"/></rotate></keyframe>
          <keyframe time="0.125"><rotate angle="0.185"><axis x="-0.984" y="-0.057" z="0.17"/></rotate></keyframe>
          <keyframe time="0.1875"><rotate angle="0.21"><axis x="-0.991" y="-0.037" z="0.129"/></rotate></keyframe>
          <keyframe time="0.25"><rotate angle="0.23"><axis x="-0.994" y="-0.026" z="0.11"/></rotate></keyframe>
          <keyframe time="0.3125"><rotate angle="0.283"><axis x="-0.995" y="-0.021" z="0.093"/></rotate></keyframe>
          <keyframe time="0.375"><rotate angle="0.404"><axis x="-0.997" y="-0.021" z="0.073"/></rotate></keyframe>
          <keyframe time="0.4375"><rotate angle="0.552"><axis x="-0.998" y="-0.023" z="0.061"/></rotate></keyframe>
          <keyframe time="0.5"><rotate angle="0.67"><axis x="-0.998" y="-0.025" z="0.055"/></rotate></keyframe>
          <keyframe time="0.5625"><rotate angle="0.73"><axis x="-0.998" y="-0.023" z="0.052"/></rotate></keyframe>
          <keyframe time="0.625"><rotate angle="0.749"><axis x="-0.999" y="-0.019" z="0.038"/></rotate></keyframe>
          <keyframe time="0.6875"><rotate angle="0.667"><axis x="-1" y="-0.012" z="0.024"/></rotate></keyframe>
          <keyframe time="0.75"><rotate angle="0.529"><axis x="-1" y="-0.007" z="0.015"/></rotate></keyframe>
          <keyframe time="0.8125"><rotate angle="0.374"><axis x="-1" y="-0.012" z="0.027"/></rotate></keyframe>
          <keyframe time="0.875"><rotate angle="0.233"><axis x="-0.996" y="-0.033" z="0.085"/></rotate></keyframe>
          <keyframe time="0.9375"><rotate angle="0.129"><axis x="-0.966" y="-0.088" z="0.244"/></rotate></keyframe>
          <keyframe time="1"><rotate angle="0.086"><axis x="-0.881" y="-0.152" z="0.448"/></rotate></keyframe>
        </keyframes></track>
        <track bone="shin.L"><keyframes>
          <keyframe time="0"><rotate angle="0.653"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.0625"><rotate angle="0.714"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.125"><rotate angle="0.644"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.1875"><rotate angle="0.556"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.25"><rotate angle="0.46"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.3125"><rotate angle="0.435"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.375"><rotate angle="0.552"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.4375"><rotate angle="0.724"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.5"><rotate angle="0.839"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.5625"><rotate angle="0.843"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.625"><rotate angle="0.928"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.6875"><rotate angle="0.931"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.75"><rotate angle="0.887"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.8125"><rotate angle="0.82"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.875"><rotate angle="0.752"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.9375"><rotate angle="0.694"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="1"><rotate angle="0.653"><axis x="1" y="0" z="0"/></rotate></keyframe>
        </keyframes></track>
        <track bone="foot.L"><keyframes>
          <keyframe time="0"><rotate angle="0.709"><axis x="-0.992" y="-0.122" z="-0.027"/></rotate></keyframe>
          <keyframe time="0.0625"><rotate angle="0.639"><axis x="-0.993" y="-0.121" z="-0.009"/></rotate></keyframe>
          <keyframe time="0.125"><rotate angle="0.491"><axis x="-0.993" y="-0.116" z="0.005"/></rotate></keyframe>
          <keyframe time="0.1875"><rotate angle="0.37"><axis x="-0.997" y="-0.078" z="0.015"/></rotate></keyframe>
          <keyframe time="0.25"><rotate angle="0.252"><axis x="-1" y="0.016" z="0.015"/></rotate></keyframe>
          <keyframe time="0.3125"><rotate angle="0.177"><axis x="-0.978" y="0.209" z="-0.012"/></rotate></keyframe>
          <keyframe time="0.375"><rotate angle="0.159"><axis x="-0.907" y="0.41" z="-0.096"/></rotate></keyframe>
          <keyframe time="0.4375"><rotate angle="0.148"><axis x="-0.794" y="0.559" z="-0.237"/></rotate></keyframe>
          <keyframe time="0.5"><rotate angle="0.115"><axis x="-0.459" y="0.752" z="-0.473"/></rotate></keyframe>
          <keyframe time="0.5625"><rotate angle="0.116"><axis x="0.503" y="0.658" z="-0.56"/></rotate></keyframe>
          <keyframe time="0.625"><rotate angle="0.091"><axis x="0.37" y="0.593" z="-0.715"/></rotate></keyframe>
          <keyframe time="0.6875"><rotate angle="0.075"><axis x="-0.632" y="0.323" z="-0.705"/></rotate></keyframe>
          <keyframe time="0.75"><rotate angle="0.181"><axis x="-0.977" y="-0.052" z="-0.208"/></rotate></keyframe>
          <keyframe time="0.8125"><rotate angle="0.336"><axis x="-0.989" y="-0.124" z="-0.081"/></rotate></keyframe>
          <keyframe time="0.875"><rotate angle="0.498"><axis x="-0.99" y="-0.136" z="-0.047"/></rotate></keyframe>
          <keyframe time="0.9375"><rotate angle="0.635"><axis x="-0.991" y="-0.131" z="-0.035"/></rotate></keyframe>
          <keyframe time="1"><rotate angle="0.709"><axis x="-0.992" y="-0.122" z="-0.027"/></rotate></keyframe>
        </keyframes></track>
        <track bone="toe.L"><keyframes>
          <keyframe time="0"><rotate angle="0"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.25"><rotate angle="0"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.5"><rotate angle="0.116"><axis x="-1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.75"><rotate angle="0"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="1"><rotate angle="0"><axis x="1" y="0" z="0"/></rotate></keyframe>
        </keyframes></track>
        <track bone="thigh.R"><keyframes>
          <keyframe time="0"><rotate angle="0.67"><axis x="-0.998" y="0.025" z="-0.055"/></rotate></keyframe>
          <keyframe time="0.0625"><rotate angle="0.73"><axis x="-0.998" y="0.023" z="-0.052"/></rotate></keyframe>
          <keyframe time="0.125"><rotate angle="0.749"><axis x="-0.999" y="0.019" z="-0.038"/></rotate></keyframe>
          <keyframe time="0.1875"><rotate angle="0.667"><axis x="-1" y="0.012" z="-0.024"/></rotate></keyframe>
          <keyframe time="0.25"><rotate angle="0.529"><axis x="-1" y="0.007" z="-0.015"/></rotate></keyframe>
          <keyframe time="0.3125"><rotate angle="0.374"><axis x="-1" y="0.012" z="-0.027"/></rotate></keyframe>
          <keyframe time="0.375"><rotate angle="0.233"><axis x="-0.996" y="0.033" z="-0.085"/></rotate></keyframe>
          <keyframe time="0.4375"><rotate angle="0.129"><axis x="-0.966" y="0.088" z="-0.244"/></rotate></keyframe>
          <keyframe time="0.5"><rotate angle="0.086"><axis x="-0.881" y="0.152" z="-0.448"/></rotate></keyframe>
          <keyframe time="0.5625"><rotate angle="0.167"><axis x="-0.974" y="0.08" z="-0.214"/></rotate></keyframe>
          <keyframe time="0.625"><rotate angle="0.185"><axis x="-0.984" y="0.057" z="-0.17"/></rotate></keyframe>
          <keyframe time="0.6875"><rotate angle="0.21"><axis x="-0.991" y="0.037" z="-0.129"/></rotate></keyframe>
          <keyframe time="0.75"><rotate angle="0.23"><axis x="-0.994" y="0.026" z="-0.11"/></rotate></keyframe>
          <keyframe time="0.8125"><rotate angle="0.283"><axis x="-0.995" y="0.021" z="-0.093"/></rotate></keyframe>
          <keyframe time="0.875"><rotate angle="0.404"><axis x="-0.997" y="0.021" z="-0.073"/></rotate></keyframe>
          <keyframe time="0.9375"><rotate angle="0.552"><axis x="-0.998" y="0.023" z="-0.061"/></rotate></keyframe>
          <keyframe time="1"><rotate angle="0.67"><axis x="-0.998" y="0.025" z="-0.055"/></rotate></keyframe>
        </keyframes></track>
        <track bone="shin.R"><keyframes>
          <keyframe time="0"><rotate angle="0.839"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.0625"><rotate angle="0.843"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.125"><rotate angle="0.928"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.1875"><rotate angle="0.931"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.25"><rotate angle="0.887"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.3125"><rotate angle="0.82"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.375"><rotate angle="0.752"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.4375"><rotate angle="0.694"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.5"><rotate angle="0.653"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.5625"><rotate angle="0.714"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.625"><rotate angle="0.644"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.6875"><rotate angle="0.556"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.75"><rotate angle="0.46"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.8125"><rotate angle="0.435"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.875"><rotate angle="0.552"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.9375"><rotate angle="0.724"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="1"><rotate angle="0.839"><axis x="1" y="0" z="0"/></rotate></keyframe>
        </keyframes></track>
        <track bone="foot.R"><keyframes>
          <keyframe time="0"><rotate angle="0.115"><axis x="-0.459" y="-0.752" z="0.473"/></rotate></keyframe>
          <keyframe time="0.0625"><rotate angle="0.116"><axis x="0.503" y="-0.658" z="0.56"/></rotate></keyframe>
          <keyframe time="0.125"><rotate angle="0.091"><axis x="0.37" y="-0.593" z="0.715"/></rotate></keyframe>
          <keyframe time="0.1875"><rotate angle="0.075"><axis x="-0.632" y="-0.323" z="0.705"/></rotate></keyframe>
          <keyframe time="0.25"><rotate angle="0.181"><axis x="-0.977" y="0.052" z="0.208"/></rotate></keyframe>
          <keyframe time="0.3125"><rotate angle="0.336"><axis x="-0.989" y="0.124" z="0.081"/></rotate></keyframe>
          <keyframe time="0.375"><rotate angle="0.498"><axis x="-0.99" y="0.136" z="0.047"/></rotate></keyframe>
          <keyframe time="0.4375"><rotate angle="0.635"><axis x="-0.991" y="0.131" z="0.035"/></rotate></keyframe>
          <keyframe time="0.5"><rotate angle="0.709"><axis x="-0.992" y="0.122" z="0.027"/></rotate></keyframe>
          <keyframe time="0.5625"><rotate angle="0.639"><axis x="-0.993" y="0.121" z="0.009"/></rotate></keyframe>
          <keyframe time="0.625"><rotate angle="0.491"><axis x="-0.993" y="0.116" z="-0.005"/></rotate></keyframe>
          <keyframe time="0.6875"><rotate angle="0.37"><axis x="-0.997" y="0.078" z="-0.015"/></rotate></keyframe>
          <keyframe time="0.75"><rotate angle="0.252"><axis x="-1" y="-0.016" z="-0.015"/></rotate></keyframe>
          <keyframe time="0.8125"><rotate angle="0.177"><axis x="-0.978" y="-0.209" z="0.012"/></rotate></keyframe>
          <keyframe time="0.875"><rotate angle="0.159"><axis x="-0.907" y="-0.41" z="0.096"/></rotate></keyframe>
          <keyframe time="0.9375"><rotate angle="0.148"><axis x="-0.794" y="-0.559" z="0.237"/></rotate></keyframe>
          <keyframe time="1"><rotate angle="0.115"><axis x="-0.459" y="-0.752" z="0.473"/></rotate></keyframe>
        </keyframes></track>
        <track bone="toe.R"><keyframes>
          <keyframe time="0"><rotate angle="0.116"><axis x="-1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.25"><rotate angle="0"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.5"><rotate angle="0"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.75"><rotate angle="0"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="1"><rotate angle="0.116"><axis x="-1" y="0" z="0"/></rotate></keyframe>
        </keyframes></track>
      </tracks>
    </animation>
    <animation name="walk-left" length="1">
      <tracks>
        <track bone="hips"><keyframes>
          <keyframe time="0"><translate x="0" y="-0.0653" z="0"/><rotate angle="0.041"><axis x="0.486" y="-0.874" z="0.009"/></rotate></keyframe>
          <keyframe time="0.0625"><translate x="0.0054" y="-0.0671" z="0"/><rotate angle="0.039"><axis x="0.507" y="-0.853" z="0.126"/></rotate></keyframe>
          <keyframe time="0.125"><translate x="0.0099" y="-0.0565" z="0"/><rotate angle="0.033"><axis x="0.591" y="-0.763" z="0.263"/></rotate></keyframe>
          <keyframe time="0.1875"><translate x="0.0129" y="-0.0398" z="0"/><rotate angle="0.027"><axis x="0.745" y="-0.516" z="0.423"/></rotate></keyframe>
          <keyframe time="0.25"><translate x="0.014" y="-0.0267" z="0"/><rotate angle="0.023"><axis x="0.858" y="0.005" z="0.514"/></rotate></keyframe>
          <keyframe time="0.3125"><translate x="0.0129" y="-0.0249" z="0"/><rotate angle="0.027"><axis x="0.753" y="0.516" z="0.407"/></rotate></keyframe>
          <keyframe time="0.375"><translate x="0.0099" y="-0.0355" z="0"/><rotate angle="0.034"><axis x="0.605" y="0.758" z="0.244"/></rotate></keyframe>
          <keyframe time="0.4375"><translate x="0.0054" y="-0.0522" z="0"/><rotate angle="0.039"><axis x="0.517" y="0.849" z="0.109"/></rotate></keyframe>
          <keyframe time="0.5"><translate x="0" y="-0.0653" z="0"/><rotate angle="0.041"><axis x="0.486" y="0.874" z="-0.009"/></rotate></keyframe>
          <keyframe time="0.5625"><translate x="-0.0054" y="-0.0671" z="0"/><rotate angle="0.039"><axis x="0.507" y="0.853" z="-0.126"/></rotate></keyframe>
          <keyframe time="0.625"><translate x="-0.0099" y="-0.0565" z="0"/><rotate angle="0.033"><axis x="0.591" y="0.763" z="-0.263"/></rotate></keyframe>
          <keyframe time="0.6875"><translate x="-0.0129" y="-0.0398" z="0"/><rotate angle="0.027"><axis x="0.745" y="0.516" z="-0.423"/></rotate></keyframe>
          <keyframe time="0.75"><translate x="-0.014" y="-0.0267" z="0"/><rotate angle="0.023"><axis x="0.858" y="-0.005" z="-0.514"/></rotate></keyframe>
          <keyframe time="0.8125"><translate x="-0.0129" y="-0.0249" z="0"/><rotate angle="0.027"><axis x="0.753" y="-0.516" z="-0.407"/></rotate></keyframe>
          <keyframe time="0.875"><translate x="-0.0099" y="-0.0355" z="0"/><rotate angle="0.034"><axis x="0.605" y="-0.758" z="-0.244"/></rotate></keyframe>
          <keyframe time="0.9375"><translate x="-0.0054" y="-0.0522" z="0"/><rotate angle="0.039"><axis x="0.517" y="-0.849" z="-0.109"/></rotate></keyframe>
          <keyframe time="1"><translate x="0" y="-0.0653" z="0"/><rotate angle="0.041"><axis x="0.486" y="-0.874" z="0.009"/></rotate></keyframe>
        </keyframes></track>
        <track bone="spine"><keyframes>
          <keyframe time="0"><rotate angle="0.051"><axis x="0.183" y="0.706" z="-0.685"/></rotate></keyframe>
          <keyframe time="0.25"><rotate angle="0.046"><axis x="0.215" y="0.003" z="-0.977"/></rotate></keyframe>
          <keyframe time="0.5"><rotate angle="0.051"><axis x="0.208" y="-0.702" z="-0.681"/></rotate></keyframe>
          <keyframe time="0.75"><rotate angle="0.026"><axis x="0.379" y="0.009" z="-0.925"/></rotate></keyframe>
          <keyframe time="1"><rotate angle="0.051"><axis x="0.183" y="0.706" z="-0.685"/></rotate></keyframe>
        </keyframes></track>
        <track bone="chest"><keyframes>
          <keyframe time="0"><rotate angle="0.038"><axis x="0.288" y="0.958" z="-0.005"/></rotate></keyframe>
          <keyframe time="0.25"><rotate angle="0.009"><axis x="0.5" y="0.005" z="-0.866"/></rotate></keyframe>
          <keyframe time="0.5"><rotate angle="0.038"><axis x="0.288" y="-0.958" z="0.005"/></rotate></keyframe>
          <keyframe time="0.75"><rotate angle="0.009"><axis x="0.5" y="-0.005" z="0.866"/></rotate></keyframe>
          <keyframe time="1"><rotate angle="0.038"><axis x="0.288" y="0.958" z="-0.005"/></rotate></keyframe>
        </keyframes></track>
        <track bone="neck"><keyframes>
          <keyframe time="0"><rotate angle="0.027"><axis x="-0.743" y="-0.669" z="-0.007"/></rotate></keyframe>
          <keyframe time="0.25"><rotate angle="0.02"><axis x="-1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.5"><rotate angle="0.027"><axis x="-0.743" y="0.669" z="0.007"/></rotate></keyframe>
          <keyframe time="0.75"><rotate angle="0.02"><axis x="-1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="1"><rotate angle="0.027"><axis x="-0.743" y="-0.669" z="-0.007"/></rotate></keyframe>
        </keyframes></track>
        <track bone="head"><keyframes>
          <keyframe time="0"><rotate angle="0.034"><axis x="-0.893" y="-0.422" z="-0.156"/></rotate></keyframe>
          <keyframe time="0.25"><rotate angle="0.031"><axis x="-0.971" y="-0.004" z="0.24"/></rotate></keyframe>
          <keyframe time="0.5"><rotate angle="0.034"><axis x="-0.893" y="0.422" z="0.156"/></rotate></keyframe>
          <keyframe time="0.75"><rotate angle="0.031"><axis x="-0.971" y="0.004" z="-0.24"/></rotate></keyframe>
          <keyframe time="1"><rotate angle="0.034"><axis x="-0.893" y="-0.422" z="-0.156"/></rotate></keyframe>
        </keyframes></track>
        <track bone="upper_arm.L"><keyframes>
          <keyframe time="0"><rotate angle="0.207"><axis x="0.957" y="0.029" z="-0.289"/></rotate></keyframe>
          <keyframe time="0.25"><rotate angle="0.094"><axis x="0.77" y="0.023" z="-0.638"/></rotate></keyframe>
          <keyframe time="0.5"><rotate angle="0.115"><axis x="-0.853" y="-0.026" z="-0.522"/></rotate></keyframe>
          <keyframe time="0.75"><rotate angle="0.066"><axis x="0.417" y="0.013" z="-0.909"/></rotate></keyframe>
          <keyframe time="1"><rotate angle="0.207"><axis x="0.957" y="0.029" z="-0.289"/></rotate></keyframe>
        </keyframes></track>
        <track bone="forearm.L"><keyframes>
          <keyframe time="0"><rotate angle="0.174"><axis x="-1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.25"><rotate angle="0.239"><axis x="-1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.5"><rotate angle="0.586"><axis x="-1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.75"><rotate angle="0.521"><axis x="-1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="1"><rotate angle="0.174"><axis x="-1" y="0" z="0"/></rotate></keyframe>
        </keyframes></track>
        <track bone="hand.L"><keyframes>
          <keyframe time="0"><rotate angle="0.046"><axis x="-1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.25"><rotate angle="0.007"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.5"><rotate angle="0.154"><axis x="-1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.75"><rotate angle="0.207"><axis x="-1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="1"><rotate angle="0.046"><axis x="-1" y="0" z="0"/></rotate></keyframe>
        </keyframes></track>
        <track bone="upper_arm.R"><keyframes>
          <keyframe time="0"><rotate angle="0.115"><axis x="-0.853" y="0.026" z="0.522"/></rotate></keyframe>
          <keyframe time="0.25"><rotate angle="0.066"><axis x="0.417" y="-0.013" z="0.909"/></rotate></keyframe>
          <keyframe time="0.5"><rotate angle="0.207"><axis x="0.957" y="-0.029" z="0.289"/></rotate></keyframe>
          <keyframe time="0.75"><rotate angle="0.094"><axis x="0.77" y="-0.023" z="0.638"/></rotate></keyframe>
          <keyframe time="1"><rotate angle="0.115"><axis x="-0.853" y="0.026" z="0.522"/></rotate></keyframe>
        </keyframes></track>
        <track bone="forearm.R"><keyframes>
          <keyframe time="0"><rotate angle="0.586"><axis x="-1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.25"><rotate angle="0.521"><axis x="-1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.5"><rotate angle="0.174"><axis x="-1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.75"><rotate angle="0.239"><axis x="-1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="1"><rotate angle="0.586"><axis x="-1" y="0" z="0"/></rotate></keyframe>
        </keyframes></track>
        <track bone="hand.R"><keyframes>
          <keyframe time="0"><rotate angle="0.154"><axis x="-1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.25"><rotate angle="0.207"><axis x="-1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.5"><rotate angle="0.046"><axis x="-1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.75"><rotate angle="0.007"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="1"><rotate angle="0.154"><axis x="-1" y="0" z="0"/></rotate></keyframe>
        </keyframes></track>
        <track bone="thigh.L"><keyframes>
          <keyframe time="0"><rotate angle="0.423"><axis x="-0.612" y="-0.208" z="0.763"/></rotate></keyframe>
          <keyframe time="0.0625"><rotate angle="0.413"><axis x="-0.722" y="-0.205" z="0.661"/></rotate></keyframe>
          <keyframe time="0.125"><rotate angle="0.361"><axis x="-0.763" y="-0.172" z="0.623"/></rotate></keyframe>
          <keyframe time="0.1875"><rotate angle="0.294"><axis x="-0.809" y="-0.13" z="0.573"/></rotate></keyframe>
          <keyframe time="0.25"><rotate angle="0.233"><axis x="-0.86" y="-0.091" z="0.502"/></rotate></keyframe>
          <keyframe time="0.3125"><rotate angle="0.226"><axis x="-0.945" y="-0.062" z="0.322"/></rotate></keyframe>
          <keyframe time="0.375"><rotate angle="0.298"><axis x="-0.992" y="-0.034" z="0.124"/></rotate></keyframe>
          <keyframe time="0.4375"><rotate angle="0.395"><axis x="-1" y="-0.01" z="0.026"/></rotate></keyframe>
          <keyframe time="0.5"><rotate angle="0.465"><axis x="-1" y="0.011" z="-0.025"/></rotate></keyframe>
          <keyframe time="0.5625"><rotate angle="0.487"><axis x="-0.997" y="0.034" z="-0.068"/></rotate></keyframe>
          <keyframe time="0.625"><rotate angle="0.499"><axis x="-1" y="0.001" z="-0.002"/></rotate></keyframe>
          <keyframe time="0.6875"><rotate angle="0.465"><axis x="-0.99" y="-0.06" z="0.129"/></rotate></keyframe>
          <keyframe time="0.75"><rotate angle="0.421"><axis x="-0.939" y="-0.127" z="0.32"/></rotate></keyframe>
          <keyframe time="0.8125"><rotate angle="0.396"><axis x="-0.83" y="-0.174" z="0.529"/></rotate></keyframe>
          <keyframe time="0.875"><rotate angle="0.4"><axis x="-0.704" y="-0.196" z="0.683"/></rotate></keyframe>
          <keyframe time="0.9375"><rotate angle="0.418"><axis x="-0.624" y="-0.205" z="0.754"/></rotate></keyframe>
          <keyframe time="1"><rotate angle="0.423"><axis x="-0.612" y="-0.208" z="0.763"/></rotate></keyframe>
        </keyframes></track>
        <track bone="shin.L"><keyframes>
          <keyframe time="0"><rotate angle="0.531"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.0625"><rotate angle="0.601"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.125"><rotate angle="0.538"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.1875"><rotate angle="0.447"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.25"><rotate angle="0.36"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.3125"><rotate angle="0.378"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.375"><rotate angle="0.538"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.4375"><rotate angle="0.735"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.5"><rotate angle="0.876"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.5625"><rotate angle="0.922"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.625"><rotate angle="0.948"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.6875"><rotate angle="0.874"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.75"><rotate angle="0.754"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.8125"><rotate angle="0.635"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.875"><rotate angle="0.558"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.9375"><rotate angle="0.531"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="1"><rotate angle="0.531"><axis x="1" y="0" z="0"/></rotate></keyframe>
        </keyframes></track>
        <track bone="foot.L"><keyframes>
          <keyframe time="0"><rotate angle="0.483"><axis x="-0.705" y="0.101" z="-0.702"/></rotate></keyframe>
          <keyframe time="0.0625"><rotate angle="0.458"><axis x="-0.76" y="0.087" z="-0.644"/></rotate></keyframe>
          <keyframe time="0.125"><rotate angle="0.373"><axis x="-0.75" y="0.071" z="-0.658"/></rotate></keyframe>
          <keyframe time="0.1875"><rotate angle="0.293"><axis x="-0.774" y="0.048" z="-0.632"/></rotate></keyframe>
          <keyframe time="0.25"><rotate angle="0.222"><axis x="-0.808" y="0.001" z="-0.589"/></rotate></keyframe>
          <keyframe time="0.3125"><rotate angle="0.204"><axis x="-0.909" y="-0.069" z="-0.41"/></rotate></keyframe>
          <keyframe time="0.375"><rotate angle="0.256"><axis x="-0.98" y="-0.103" z="-0.169"/></rotate></keyframe>
          <keyframe time="0.4375"><rotate angle="0.321"><axis x="-0.994" y="-0.105" z="-0.027"/></rotate></keyframe>
          <keyframe time="0.5"><rotate angle="0.356"><axis x="-0.993" y="-0.097" z="0.061"/></rotate></keyframe>
          <keyframe time="0.5625"><rotate angle="0.351"><axis x="-0.986" y="-0.083" z="0.144"/></rotate></keyframe>
          <keyframe time="0.625"><rotate angle="0.337"><axis x="-0.997" y="-0.065" z="0.051"/></rotate></keyframe>
          <keyframe time="0.6875"><rotate angle="0.303"><axis x="-0.984" y="-0.046" z="-0.17"/></rotate></keyframe>
          <keyframe time="0.75"><rotate angle="0.294"><axis x="-0.892" y="-0.013" z="-0.451"/></rotate></keyframe>
          <keyframe time="0.8125"><rotate angle="0.326"><axis x="-0.758" y="0.029" z="-0.651"/></rotate></keyframe>
          <keyframe time="0.875"><rotate angle="0.385"><axis x="-0.682" y="0.066" z="-0.728"/></rotate></keyframe>
          <keyframe time="0.9375"><rotate angle="0.447"><axis x="-0.676" y="0.09" z="-0.732"/></rotate></keyframe>
          <keyframe time="1"><rotate angle="0.483"><axis x="-0.705" y="0.101" z="-0.702"/></rotate></keyframe>
        </keyframes></track>
        <track bone="toe.L"><keyframes>
          <keyframe time="0"><rotate angle="0"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.25"><rotate angle="0"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.5"><rotate angle="0.116"><axis x="-1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.75"><rotate angle="0"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="1"><rotate angle="0"><axis x="1" y="0" z="0"/></rotate></keyframe>
        </keyframes></track>
        <track bone="thigh.R"><keyframes>
          <keyframe time="0"><rotate angle="0.484"><axis x="-0.764" y="0.217" z="-0.607"/></rotate></keyframe>
          <keyframe time="0.0625"><rotate angle="0.513"><axis x="-0.706" y="0.236" z="-0.668"/></rotate></keyframe>
          <keyframe time="0.125"><rotate angle="0.523"><axis x="-0.73" y="0.243" z="-0.639"/></rotate></keyframe>
          <keyframe time="0.1875"><rotate angle="0.483"><axis x="-0.775" y="0.222" z="-0.592"/></rotate></keyframe>
          <keyframe time="0.25"><rotate angle="0.428"><axis x="-0.847" y="0.181" z="-0.499"/></rotate></keyframe>
          <keyframe time="0.3125"><rotate angle="0.39"><axis x="-0.933" y="0.123" z="-0.337"/></rotate></keyframe>
          <keyframe time="0.375"><rotate angle="0.386"><axis x="-0.99" y="0.052" z="-0.135"/></rotate></keyframe>
          <keyframe time="0.4375"><rotate angle="0.404"><axis x="-1" y="-0.012" z="0.029"/></rotate></keyframe>
          <keyframe time="0.5"><rotate angle="0.414"><axis x="-0.993" y="-0.046" z="0.11"/></rotate></keyframe>
          <keyframe time="0.5625"><rotate angle="0.41"><axis x="-0.999" y="-0.021" z="0.05"/></rotate></keyframe>
          <keyframe time="0.625"><rotate angle="0.358"><axis x="-1" y="0.003" z="-0.01"/></rotate></keyframe>
          <keyframe time="0.6875"><rotate angle="0.291"><axis x="-0.988" y="0.041" z="-0.147"/></rotate></keyframe>
          <keyframe time="0.75"><rotate angle="0.232"><axis x="-0.925" y="0.073" z="-0.374"/></rotate></keyframe>
          <keyframe time="0.8125"><rotate angle="0.23"><axis x="-0.801" y="0.095" z="-0.591"/></rotate></keyframe>
          <keyframe time="0.875"><rotate angle="0.306"><axis x="-0.777" y="0.131" z="-0.616"/></rotate></keyframe>
          <keyframe time="0.9375"><rotate angle="0.408"><axis x="-0.785" y="0.178" z="-0.593"/></rotate></keyframe>
          <keyframe time="1"><rotate angle="0.484"><axis x="-0.764" y="0.217" z="-0.607"/></rotate></keyframe>
        </keyframes></track>
        <track bone="shin.R"><keyframes>
          <keyframe time="0"><rotate angle="0.687"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.0625"><rotate angle="0.68"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.125"><rotate angle="0.728"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.1875"><rotate angle="0.716"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.25"><rotate angle="0.694"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.3125"><rotate angle="0.697"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.375"><rotate angle="0.732"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.4375"><rotate angle="0.774"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.5"><rotate angle="0.788"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.5625"><rotate angle="0.786"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.625"><rotate angle="0.683"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.6875"><rotate angle="0.538"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.75"><rotate angle="0.387"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.8125"><rotate angle="0.319"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.875"><rotate angle="0.421"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.9375"><rotate angle="0.584"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="1"><rotate angle="0.687"><axis x="1" y="0" z="0"/></rotate></keyframe>
        </keyframes></track>
        <track bone="foot.R"><keyframes>
          <keyframe time="0"><rotate angle="0.402"><axis x="-0.647" y="0.109" z="0.754"/></rotate></keyframe>
          <keyframe time="0.0625"><rotate angle="0.42"><axis x="-0.542" y="0.113" z="0.833"/></rotate></keyframe>
          <keyframe time="0.125"><rotate angle="0.414"><axis x="-0.557" y="0.103" z="0.824"/></rotate></keyframe>
          <keyframe time="0.1875"><rotate angle="0.367"><axis x="-0.61" y="0.077" z="0.788"/></rotate></keyframe>
          <keyframe time="0.25"><rotate angle="0.318"><axis x="-0.738" y="0.025" z="0.674"/></rotate></keyframe>
          <keyframe time="0.3125"><rotate angle="0.306"><axis x="-0.902" y="-0.039" z="0.431"/></rotate></keyframe>
          <keyframe time="0.375"><rotate angle="0.348"><axis x="-0.986" y="-0.076" z="0.151"/></rotate></keyframe>
          <keyframe time="0.4375"><rotate angle="0.415"><axis x="-0.996" y="-0.081" z="-0.027"/></rotate></keyframe>
          <keyframe time="0.5"><rotate angle="0.461"><axis x="-0.993" y="-0.073" z="-0.094"/></rotate></keyframe>
          <keyframe time="0.5625"><rotate angle="0.433"><axis x="-0.997" y="-0.073" z="-0.027"/></rotate></keyframe>
          <keyframe time="0.625"><rotate angle="0.347"><axis x="-0.997" y="-0.068" z="0.047"/></rotate></keyframe>
          <keyframe time="0.6875"><rotate angle="0.277"><axis x="-0.977" y="-0.046" z="0.207"/></rotate></keyframe>
          <keyframe time="0.75"><rotate angle="0.217"><axis x="-0.887" y="0.001" z="0.462"/></rotate></keyframe>
          <keyframe time="0.8125"><rotate angle="0.215"><axis x="-0.726" y="0.061" z="0.685"/></rotate></keyframe>
          <keyframe time="0.875"><rotate angle="0.277"><axis x="-0.692" y="0.092" z="0.716"/></rotate></keyframe>
          <keyframe time="0.9375"><rotate angle="0.352"><axis x="-0.692" y="0.103" z="0.715"/></rotate></keyframe>
          <keyframe time="1"><rotate angle="0.402"><axis x="-0.647" y="0.109" z="0.754"/></rotate></keyframe>
        </keyframes></track>
        <track bone="toe.R"><keyframes>
          <keyframe time="0"><rotate angle="0.116"><axis x="-1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.25"><rotate angle="0"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.5"><rotate angle="0"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.75"><rotate angle="0"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="1"><rotate angle="0.116"><axis x="-1" y="0" z="0"/></rotate></keyframe>
        </keyframes></track>
      </tracks>
    </animation>
    <animation name="walk-right" length="1">
      <tracks>
        <track bone="hips"><keyframes>
          <keyframe time="0"><translate x="0" y="-0.0653" z="0"/><rotate angle="0.041"><axis x="0.486" y="-0.874" z="0.009"/></rotate></keyframe>
          <keyframe time="0.0625"><translate x="0.0054" y="-0.0671" z="0"/><rotate angle="0.039"><axis x="0.507" y="-0.853" z="0.126"/></rotate></keyframe>
          <keyframe time="0.125"><translate x="0.0099" y="-0.0565" z="0"/><rotate angle="0.033"><axis x="0.591" y="-0.763" z="0.263"/></rotate></keyframe>
          <keyframe time="0.1875"><translate x="0.0129" y="-0.0398" z="0"/><rotate angle="0.027"><axis x="0.745" y="-0.516" z="0.423"/></rotate></keyframe>
          <keyframe time="0.25"><translate x="0.014" y="-0.0267" z="0"/><rotate angle="0.023"><axis x="0.858" y="0.005" z="0.514"/></rotate></keyframe>
          <keyframe time="0.3125"><translate x="0.0129" y="-0.0249" z="0"/><rotate angle="0.027"><axis x="0.753" y="0.516" z="0.407"/></rotate></keyframe>
          <keyframe time="0.375"><translate x="0.0099" y="-0.0355" z="0"/><rotate angle="0.034"><axis x="0.605" y="0.758" z="0.244"/></rotate></keyframe>
          <keyframe time="0.4375"><translate x="0.0054" y="-0.0522" z="0"/><rotate angle="0.039"><axis x="0.517" y="0.849" z="0.109"/></rotate></keyframe>
          <keyframe time="0.5"><translate x="0" y="-0.0653" z="0"/><rotate angle="0.041"><axis x="0.486" y="0.874" z="-0.009"/></rotate></keyframe>
          <keyframe time="0.5625"><translate x="-0.0054" y="-0.0671" z="0"/><rotate angle="0.039"><axis x="0.507" y="0.853" z="-0.126"/></rotate></keyframe>
          <keyframe time="0.625"><translate x="-0.0099" y="-0.0565" z="0"/><rotate angle="0.033"><axis x="0.591" y="0.763" z="-0.263"/></rotate></keyframe>
          <keyframe time="0.6875"><translate x="-0.0129" y="-0.0398" z="0"/><rotate angle="0.027"><axis x="0.745" y="0.516" z="-0.423"/></rotate></keyframe>
          <keyframe time="0.75"><translate x="-0.014" y="-0.0267" z="0"/><rotate angle="0.023"><axis x="0.858" y="-0.005" z="-0.514"/></rotate></keyframe>
          <keyframe time="0.8125"><translate x="-0.0129" y="-0.0249" z="0"/><rotate angle="0.027"><axis x="0.753" y="-0.516" z="-0.407"/></rotate></keyframe>
          <keyframe time="0.875"><translate x="-0.0099" y="-0.0355" z="0"/><rotate angle="0.034"><axis x="0.605" y="-0.758" z="-0.244"/></rotate></keyframe>
          <keyframe time="0.9375"><translate x="-0.0054" y="-0.0522" z="0"/><rotate angle="0.039"><axis x="0.517" y="-0.849" z="-0.109"/></rotate></keyframe>
          <keyframe time="1"><translate x="0" y="-0.0653" z="0"/><rotate angle="0.041"><axis x="0.486" y="-0.874" z="0.009"/></rotate></keyframe>
        </keyframes></track>
        <track bone="spine"><keyframes>
          <keyframe time="0"><rotate angle="0.051"><axis x="0.208" y="0.702" z="0.681"/></rotate></keyframe>
          <keyframe time="0.25"><rotate angle="0.026"><axis x="0.379" y="-0.009" z="0.925"/></rotate></keyframe>
          <keyframe time="0.5"><rotate angle="0.051"><axis x="0.183" y="-0.706" z="0.685"/></rotate></keyframe>
          <keyframe time="0.75"><rotate angle="0.046"><axis x="0.215" y="-0.003" z="0.977"/></rotate></keyframe>
          <keyframe time="1"><rotate angle="0.051"><axis x="0.208" y="0.702" z="0.681"/></rotate></keyframe>
        </keyframes></track>
        <track bone="chest"><keyframes>
          <keyframe time="0"><rotate angle="0.038"><axis x="0.288" y="0.958" z="-0.005"/></rotate></keyframe>
          <keyframe time="0.25"><rotate angle="0.009"><axis x="0.5" y="0.005" z="-0.866"/></rotate></keyframe>
          <keyframe time="0.5"><rotate angle="0.038"><axis x="0.288" y="-0.958" z="0.005"/></rotate></keyframe>
          <keyframe time="0.75"><rotate angle="0.009"><axis x="0.5" y="-0.005" z="0.866"/></rotate></keyframe>
          <keyframe time="1"><rotate angle="0.038"><axis x="0.288" y="0.958" z="-0.005"/></rotate></keyframe>
        </keyframes></track>
        <track bone="neck"><keyframes>
          <keyframe time="0"><rotate angle="0.027"><axis x="-0.743" y="-0.669" z="-0.007"/></rotate></keyframe>
          <keyframe time="0.25"><rotate angle="0.02"><axis x="-1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.5"><rotate angle="0.027"><axis x="-0.743" y="0.669" z="0.007"/></rotate></keyframe>
          <keyframe time="0.75"><rotate angle="0.02"><axis x="-1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="1"><rotate angle="0.027"><axis x="-0.743" y="-0.669" z="-0.007"/></rotate></keyframe>
        </keyframes></track>
        <track bone="head"><keyframes>
          <keyframe time="0"><rotate angle="0.034"><axis x="-0.893" y="-0.422" z="-0.156"/></rotate></keyframe>
          <keyframe time="0.25"><rotate angle="0.031"><axis x="-0.971" y="-0.004" z="0.24"/></rotate></keyframe>
          <keyframe time="0.5"><rotate angle="0.034"><axis x="-0.893" y="0.422" z="0.156"/></rotate></keyframe>
          <keyframe time="0.75"><rotate angle="0.031"><axis x="-0.971" y="0.004" z="-0.24"/></rotate></keyframe>
          <keyframe time="1"><rotate angle="0.034"><axis x="-0.893" y="-0.422" z="-0.156"/></rotate></keyframe>
        </keyframes></track>
        <track bone="upper_arm.L"><keyframes>
          <keyframe time="0"><rotate angle="0.207"><axis x="0.957" y="0.029" z="-0.289"/></rotate></keyframe>
          <keyframe time="0.25"><rotate angle="0.094"><axis x="0.77" y="0.023" z="-0.638"/></rotate></keyframe>
          <keyframe time="0.5"><rotate angle="0.115"><axis x="-0.853" y="-0.026" z="-0.522"/></rotate></keyframe>
          <keyframe time="0.75"><rotate angle="0.066"><axis x="0.417" y="0.013" z="-0.909"/></rotate></keyframe>
          <keyframe time="1"><rotate angle="0.207"><axis x="0.957" y="0.029" z="-0.289"/></rotate></keyframe>
        </keyframes></track>
        <track bone="forearm.L"><keyframes>
          <keyframe time="0"><rotate angle="0.174"><axis x="-1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.25"><rotate angle="0.239"><axis x="-1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.5"><rotate angle="0.586"><axis x="-1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.75"><rotate angle="0.521"><axis x="-1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="1"><rotate angle="0.174"><axis x="-1" y="0" z="0"/></rotate></keyframe>
        </keyframes></track>
        <track bone="hand.L"><keyframes>
          <keyframe time="0"><rotate angle="0.046"><axis x="-1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.25"><rotate angle="0.007"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.5"><rotate angle="0.154"><axis x="-1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.75"><rotate angle="0.207"><axis x="-1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="1"><rotate angle="0.046"><axis x="-1" y="0" z="0"/></rotate></keyframe>
        </keyframes></track>
        <track bone="upper_arm.R"><keyframes>
          <keyframe time="0"><rotate angle="0.115"><axis x="-0.853" y="0.026" z="0.522"/></rotate></keyframe>
          <keyframe time="0.25"><rotate angle="0.066"><axis x="0.417" y="-0.013" z="0.909"/></rotate></keyframe>
          <keyframe time="0.5"><rotate angle="0.207"><axis x="0.957" y="-0.029" z="0.289"/></rotate></keyframe>
          <keyframe time="0.75"><rotate angle="0.094"><axis x="0.77" y="-0.023" z="0.638"/></rotate></keyframe>
          <keyframe time="1"><rotate angle="0.115"><axis x="-0.853" y="0.026" z="0.522"/></rotate></keyframe>
        </keyframes></track>
        <track bone="forearm.R"><keyframes>
          <keyframe time="0"><rotate angle="0.586"><axis x="-1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.25"><rotate angle="0.521"><axis x="-1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.5"><rotate angle="0.174"><axis x="-1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.75"><rotate angle="0.239"><axis x="-1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="1"><rotate angle="0.586"><axis x="-1" y="0" z="0"/></rotate></keyframe>
        </keyframes></track>
        <track bone="hand.R"><keyframes>
          <keyframe time="0"><rotate angle="0.154"><axis x="-1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.25"><rotate angle="0.207"><axis x="-1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.5"><rotate angle="0.046"><axis x="-1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.75"><rotate angle="0.007"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="1"><rotate angle="0.154"><axis x="-1" y="0" z="0"/></rotate></keyframe>
        </keyframes></track>
        <track bone="thigh.L"><keyframes>
          <keyframe time="0"><rotate angle="0.414"><axis x="-0.993" y="0.046" z="-0.11"/></rotate></keyframe>
          <keyframe time="0.0625"><rotate angle="0.41"><axis x="-0.999" y="0.021" z="-0.05"/></rotate></keyframe>
          <keyframe time="0.125"><rotate angle="0.358"><axis x="-1" y="-0.003" z="0.01"/></rotate></keyframe>
          <keyframe time="0.1875"><rotate angle="0.291"><axis x="-0.988" y="-0.041" z="0.147"/></rotate></keyframe>
          <keyframe time="0.25"><rotate angle="0.232"><axis x="-0.925" y="-0.073" z="0.374"/></rotate></keyframe>
          <keyframe time="0.3125"><rotate angle="0.23"><axis x="-0.801" y="-0.095" z="0.591"/></rotate></keyframe>
          <keyframe time="0.375"><rotate angle="0.306"><axis x="-0.777" y="-0.131" z="0.616"/></rotate></keyframe>
          <keyframe time="0.4375"><rotate angle="0.408"><axis x="-0.785" y="-0.178" z="0.593"/></rotate></keyframe>
          <keyframe time="0.5"><rotate angle="0.484"><axis x="-0.764" y="-0.217" z="0.607"/></rotate></keyframe>
          <keyframe time="0.5625"><rotate angle="0.513"><axis x="-0.706" y="-0.236" z="0.668"/></rotate></keyframe>
          <keyframe time="0.625"><rotate angle="0.523"><axis x="-0.73" y="-0.243" z="0.639"/></rotate></keyframe>
          <keyframe time="0.6875"><rotate angle="0.483"><axis x="-0.775" y="-0.222" z="0.592"/></rotate></keyframe>
          <keyframe time="0.75"><rotate angle="0.428"><axis x="-0.847" y="-0.181" z="0.499"/></rotate></keyframe>
          <keyframe time="0.8125"><rotate angle="0.39"><axis x="-0.933" y="-0.123" z="0.337"/></rotate></keyframe>
          <keyframe time="0.875"><rotate angle="0.386"><axis x="-0.99" y="-0.052" z="0.135"/></rotate></keyframe>
          <keyframe time="0.9375"><rotate angle="0.404"><axis x="-1" y="0.012" z="-0.029"/></rotate></keyframe>
          <keyframe time="1"><rotate angle="0.414"><axis x="-0.993" y="0.046" z="-0.11"/></rotate></keyframe>
        </keyframes></track>
        <track bone="shin.L"><keyframes>
          <keyframe time="0"><rotate angle="0.788"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.0625"><rotate angle="0.786"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.125"><rotate angle="0.683"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.1875"><rotate angle="0.538"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.25"><rotate angle="0.387"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.3125"><rotate angle="0.319"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.375"><rotate angle="0.421"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.4375"><rotate angle="0.584"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.5"><rotate angle="0.687"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.5625"><rotate angle="0.68"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.625"><rotate angle="0.728"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.6875"><rotate angle="0.716"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.75"><rotate angle="0.694"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.8125"><rotate angle="0.697"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.875"><rotate angle="0.732"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.9375"><rotate angle="0.774"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="1"><rotate angle="0.788"><axis x="1" y="0" z="0"/></rotate></keyframe>
        </keyframes></track>
        <track bone="foot.L"><keyframes>
          <keyframe time="0"><rotate angle="0.461"><axis x="-0.993" y="0.073" z="0.094"/></rotate></keyframe>
          <keyframe time="0.0625"><rotate angle="0.433"><axis x="-0.997" y="0.073" z="0.027"/></rotate></keyframe>
          <keyframe time="0.125"><rotate angle="0.347"><axis x="-0.997" y="0.068" z="-0.047"/></rotate></keyframe>
          <keyframe time="0.1875"><rotate angle="0.277"><axis x="-0.977" y="0.046" z="-0.207"/></rotate></keyframe>
          <keyframe time="0.25"><rotate angle="0.217"><axis x="-0.887" y="-0.001" z="-0.462"/></rotate></keyframe>
          <keyframe time="0.3125"><rotate angle="0.215"><axis x="-0.726" y="-0.061" z="-0.685"/></rotate></keyframe>
          <keyframe time="0.375"><rotate angle="0.277"><axis x="-0.692" y="-0.092" z="-0.716"/></rotate></keyframe>
          <keyframe time="0.4375"><rotate angle="0.352"><axis x="-0.692" y="-0.103" z="-0.715"/></rotate></keyframe>
          <keyframe time="0.5"><rotate angle="0.402"><axis x="-0.647" y="-0.109" z="-0.754"/></rotate></keyframe>
          <keyframe time="0.5625"><rotate angle="0.42"><axis x="-0.542" y="-0.113" z="-0.833"/></rotate></keyframe>
          <keyframe time="0.625"><rotate angle="0.414"><axis x="-0.557" y="-0.103" z="-0.824"/></rotate></keyframe>
          <keyframe time="0.6875"><rotate angle="0.367"><axis x="-0.61" y="-0.077" z="-0.788"/></rotate></keyframe>
          <keyframe time="0.75"><rotate angle="0.318"><axis x="-0.738" y="-0.025" z="-0.674"/></rotate></keyframe>
          <keyframe time="0.8125"><rotate angle="0.306"><axis x="-0.902" y="0.039" z="-0.431"/></rotate></keyframe>
          <keyframe time="0.875"><rotate angle="0.348"><axis x="-0.986" y="0.076" z="-0.151"/></rotate></keyframe>
          <keyframe time="0.9375"><rotate angle="0.415"><axis x="-0.996" y="0.081" z="0.027"/></rotate></keyframe>
          <keyframe time="1"><rotate angle="0.461"><axis x="-0.993" y="0.073" z="0.094"/></rotate></keyframe>
        </keyframes></track>
        <track bone="toe.L"><keyframes>
          <keyframe time="0"><rotate angle="0"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.25"><rotate angle="0"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.5"><rotate angle="0.116"><axis x="-1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.75"><rotate angle="0"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="1"><rotate angle="0"><axis x="1" y="0" z="0"/></rotate></keyframe>
        </keyframes></track>
        <track bone="thigh.R"><keyframes>
          <keyframe time="0"><rotate angle="0.465"><axis x="-1" y="-0.011" z="0.025"/></rotate></keyframe>
          <keyframe time="0.0625"><rotate angle="0.487"><axis x="-0.997" y="-0.034" z="0.068"/></rotate></keyframe>
          <keyframe time="0.125"><rotate angle="0.499"><axis x="-1" y="-0.001" z="0.002"/></rotate></keyframe>
          <keyframe time="0.1875"><rotate angle="0.465"><axis x="-0.99" y="0.06" z="-0.129"/></rotate></keyframe>
          <keyframe time="0.25"><rotate angle="0.421"><axis x="-0.939" y="0.127" z="-0.32"/></rotate></keyframe>
          <keyframe time="0.3125"><rotate angle="0.396"><axis x="-0.83" y="0.174" z="-0.529"/></rotate></keyframe>
          <keyframe time="0.375"><rotate angle="0.4"><axis x="-0.704" y="0.196" z="-0.683"/></rotate></keyframe>
          <keyframe time="0.4375"><rotate angle="0.418"><axis x="-0.624" y="0.205" z="-0.754"/></rotate></keyframe>
          <keyframe time="0.5"><rotate angle="0.423"><axis x="-0.612" y="0.208" z="-0.763"/></rotate></keyframe>
          <keyframe time="0.5625"><rotate angle="0.413"><axis x="-0.722" y="0.205" z="-0.661"/></rotate></keyframe>
          <keyframe time="0.625"><rotate angle="0.361"><axis x="-0.763" y="0.172" z="-0.623"/></rotate></keyframe>
          <keyframe time="0.6875"><rotate angle="0.294"><axis x="-0.809" y="0.13" z="-0.573"/></rotate></keyframe>
          <keyframe time="0.75"><rotate angle="0.233"><axis x="-0.86" y="0.091" z="-0.502"/></rotate></keyframe>
          <keyframe time="0.8125"><rotate angle="0.226"><axis x="-0.945" y="0.062" z="-0.322"/></rotate></keyframe>
          <keyframe time="0.875"><rotate angle="0.298"><axis x="-0.992" y="0.034" z="-0.124"/></rotate></keyframe>
          <keyframe time="0.9375"><rotate angle="0.395"><axis x="-1" y="0.01" z="-0.026"/></rotate></keyframe>
          <keyframe time="1"><rotate angle="0.465"><axis x="-1" y="-0.011" z="0.025"/></rotate></keyframe>
        </keyframes></track>
        <track bone="shin.R"><keyframes>
          <keyframe time="0"><rotate angle="0.876"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.0625"><rotate angle="0.922"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.125"><rotate angle="0.948"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.1875"><rotate angle="0.874"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.25"><rotate angle="0.754"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.3125"><rotate angle="0.635"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.375"><rotate angle="0.558"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.4375"><rotate angle="0.531"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.5"><rotate angle="0.531"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.5625"><rotate angle="0.601"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.625"><rotate angle="0.538"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.6875"><rotate angle="0.447"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.75"><rotate angle="0.36"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.8125"><rotate angle="0.378"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.875"><rotate angle="0.538"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.9375"><rotate angle="0.735"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="1"><rotate angle="0.876"><axis x="1" y="0" z="0"/></rotate></keyframe>
        </keyframes></track>
        <track bone="foot.R"><keyframes>
          <keyframe time="0"><rotate angle="0.356"><axis x="-0.993" y="0.097" z="-0.061"/></rotate></keyframe>
          <keyframe time="0.0625"><rotate angle="0.351"><axis x="-0.986" y="0.083" z="-0.144"/></rotate></keyframe>
          <keyframe time="0.125"><rotate angle="0.337"><axis x="-0.997" y="0.065" z="-0.051"/></rotate></keyframe>
          <keyframe time="0.1875"><rotate angle="0.303"><axis x="-0.984" y="0.046" z="0.17"/></rotate></keyframe>
          <keyframe time="0.25"><rotate angle="0.294"><axis x="-0.892" y="0.013" z="0.451"/></rotate></keyframe>
          <keyframe time="0.3125"><rotate angle="0.326"><axis x="-0.758" y="-0.029" z="0.651"/></rotate></keyframe>
          <keyframe time="0.375"><rotate angle="0.385"><axis x="-0.682" y="-0.066" z="0.728"/></rotate></keyframe>
          <keyframe time="0.4375"><rotate angle="0.447"><axis x="-0.676" y="-0.09" z="0.732"/></rotate></keyframe>
          <keyframe time="0.5"><rotate angle="0.483"><axis x="-0.705" y="-0.101" z="0.702"/></rotate></keyframe>
          <keyframe time="0.5625"><rotate angle="0.458"><axis x="-0.76" y="-0.087" z="0.644"/></rotate></keyframe>
          <keyframe time="0.625"><rotate angle="0.373"><axis x="-0.75" y="-0.071" z="0.658"/></rotate></keyframe>
          <keyframe time="0.6875"><rotate angle="0.293"><axis x="-0.774" y="-0.048" z="0.632"/></rotate></keyframe>
          <keyframe time="0.75"><rotate angle="0.222"><axis x="-0.808" y="-0.001" z="0.589"/></rotate></keyframe>
          <keyframe time="0.8125"><rotate angle="0.204"><axis x="-0.909" y="0.069" z="0.41"/></rotate></keyframe>
          <keyframe time="0.875"><rotate angle="0.256"><axis x="-0.98" y="0.103" z="0.169"/></rotate></keyframe>
          <keyframe time="0.9375"><rotate angle="0.321"><axis x="-0.994" y="0.105" z="0.027"/></rotate></keyframe>
          <keyframe time="1"><rotate angle="0.356"><axis x="-0.993" y="0.097" z="-0.061"/></rotate></keyframe>
        </keyframes></track>
        <track bone="toe.R"><keyframes>
          <keyframe time="0"><rotate angle="0.116"><axis x="-1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.25"><rotate angle="0"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.5"><rotate angle="0"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.75"><rotate angle="0"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="1"><rotate angle="0.116"><axis x="-1" y="0" z="0"/></rotate></keyframe>
        </keyframes></track>
      </tracks>
    </animation>
    <animation name="run-left" length="0.64">
      <tracks>
        <track bone="hips"><keyframes>
          <keyframe time="0"><translate x="0" y="-0.0506" z="0"/><rotate angle="0.13"><axis x="0.92" y="-0.391" z="0.023"/></rotate></keyframe>
          <keyframe time="0.04"><translate x="0.0054" y="-0.0807" z="0"/><rotate angle="0.129"><axis x="0.93" y="-0.364" z="0.058"/></rotate></keyframe>
          <keyframe time="0.08"><translate x="0.0099" y="-0.1058" z="0"/><rotate angle="0.125"><axis x="0.955" y="-0.284" z="0.085"/></rotate></keyframe>
          <keyframe time="0.12"><translate x="0.0129" y="-0.111" z="0"/><rotate angle="0.122"><axis x="0.983" y="-0.155" z="0.101"/></rotate></keyframe>
          <keyframe time="0.16"><translate x="0.014" y="-0.0934" z="0"/><rotate angle="0.121"><axis x="0.995" y="0.006" z="0.099"/></rotate></keyframe>
          <keyframe time="0.2"><translate x="0.0129" y="-0.0633" z="0"/><rotate angle="0.122"><axis x="0.983" y="0.165" z="0.081"/></rotate></keyframe>
          <keyframe time="0.24"><translate x="0.0099" y="-0.0382" z="0"/><rotate angle="0.126"><axis x="0.956" y="0.29" z="0.05"/></rotate></keyframe>
          <keyframe time="0.28"><translate x="0.0054" y="-0.033" z="0"/><rotate angle="0.129"><axis x="0.931" y="0.366" z="0.014"/></rotate></keyframe>
          <keyframe time="0.32"><translate x="0" y="-0.0506" z="0"/><rotate angle="0.13"><axis x="0.92" y="0.391" z="-0.023"/></rotate></keyframe>
          <keyframe time="0.36"><translate x="-0.0054" y="-0.0807" z="0"/><rotate angle="0.129"><axis x="0.93" y="0.364" z="-0.058"/></rotate></keyframe>
          <keyframe time="0.4"><translate x="-0.0099" y="-0.1058" z="0"/><rotate angle="0.125"><axis x="0.955" y="0.284" z="-0.085"/></rotate></keyframe>
          <keyframe time="0.44"><translate x="-0.0129" y="-0.111" z="0"/><rotate angle="0.122"><axis x="0.983" y="0.155" z="-0.101"/></rotate></keyframe>
          <keyframe time="0.48"><translate x="-0.014" y="-0.0934" z="0"/><rotate angle="0.121"><axis x="0.995" y="-0.006" z="-0.099"/></rotate></keyframe>
          <keyframe time="0.52"><translate x="-0.0129" y="-0.0633" z="0"/><rotate angle="0.122"><axis x="0.983" y="-0.165" z="-0.081"/></rotate></keyframe>
          <keyframe time="0.56"><translate x="-0.0099" y="-0.0382" z="0"/><rotate angle="0.126"><axis x="0.956" y="-0.29" z="-0.05"/></rotate></keyframe>
          <keyframe time="0.6"><translate x="-0.0054" y="-0.033" z="0"/><rotate angle="0.129"><axis x="0.931" y="-0.366" z="-0.014"/></rotate></keyframe>
          <keyframe time="0.64"><translate x="0" y="-0.0506" z="0"/><rotate angle="0.13"><axis x="0.92" y="-0.391" z="0.023"/></rotate></keyframe>
        </keyframes></track>
        <track bone="spine"><keyframes>
          <keyframe time="0"><rotate angle="0.117"><axis x="0.064" y="0.439" z="-0.896"/></rotate></keyframe>
          <keyframe time="0.16"><rotate angle="0.116"><axis x="0.088" y="0.004" z="-0.996"/></rotate></keyframe>
          <keyframe time="0.32"><rotate angle="0.117"><axis x="0.11" y="-0.432" z="-0.895"/></rotate></keyframe>
          <keyframe time="0.48"><rotate angle="0.095"><axis x="0.107" y="0.006" z="-0.994"/></rotate></keyframe>
          <keyframe time="0.64"><rotate angle="0.117"><axis x="0.064" y="0.439" z="-0.896"/></rotate></keyframe>
        </keyframes></track>
        <track bone="chest"><keyframes>
          <keyframe time="0"><rotate angle="0.052"><axis x="0.207" y="0.978" z="-0.005"/></rotate></keyframe>
          <keyframe time="0.16"><rotate angle="0.009"><axis x="0.5" y="0.005" z="-0.866"/></rotate></keyframe>
          <keyframe time="0.32"><rotate angle="0.052"><axis x="0.207" y="-0.978" z="0.005"/></rotate></keyframe>
          <keyframe time="0.48"><rotate angle="0.009"><axis x="0.5" y="-0.005" z="0.866"/></rotate></keyframe>
          <keyframe time="0.64"><rotate angle="0.052"><axis x="0.207" y="0.978" z="-0.005"/></rotate></keyframe>
        </keyframes></track>
        <track bone="neck"><keyframes>
          <keyframe time="0"><rotate angle="0.074"><axis x="-0.94" y="-0.342" z="-0.012"/></rotate></keyframe>
          <keyframe time="0.16"><rotate angle="0.07"><axis x="-1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.32"><rotate angle="0.074"><axis x="-0.94" y="0.342" z="0.012"/></rotate></keyframe>
          <keyframe time="0.48"><rotate angle="0.07"><axis x="-1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.64"><rotate angle="0.074"><axis x="-0.94" y="-0.342" z="-0.012"/></rotate></keyframe>
        </keyframes></track>
        <track bone="head"><keyframes>
          <keyframe time="0"><rotate angle="0.083"><axis x="-0.967" y="-0.244" z="-0.071"/></rotate></keyframe>
          <keyframe time="0.16"><rotate angle="0.08"><axis x="-0.996" y="-0.004" z="0.092"/></rotate></keyframe>
          <keyframe time="0.32"><rotate angle="0.083"><axis x="-0.967" y="0.244" z="0.071"/></rotate></keyframe>
          <keyframe time="0.48"><rotate angle="0.08"><axis x="-0.996" y="0.004" z="-0.092"/></rotate></keyframe>
          <keyframe time="0.64"><rotate angle="0.083"><axis x="-0.967" y="-0.244" z="-0.071"/></rotate></keyframe>
        </keyframes></track>
        <track bone="upper_arm.L"><keyframes>
          <keyframe time="0"><rotate angle="0.39"><axis x="0.988" y="0.03" z="-0.152"/></rotate></keyframe>
          <keyframe time="0.16"><rotate angle="0.195"><axis x="0.951" y="0.028" z="-0.306"/></rotate></keyframe>
          <keyframe time="0.32"><rotate angle="0.104"><axis x="-0.818" y="-0.025" z="-0.574"/></rotate></keyframe>
          <keyframe time="0.48"><rotate angle="0.129"><axis x="0.885" y="0.026" z="-0.465"/></rotate></keyframe>
          <keyframe time="0.64"><rotate angle="0.39"><axis x="0.988" y="0.03" z="-0.152"/></rotate></keyframe>
        </keyframes></track>
        <track bone="forearm.L"><keyframes>
          <keyframe time="0"><rotate angle="1.103"><axis x="-1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.16"><rotate angle="1.313"><axis x="-1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.32"><rotate angle="1.597"><axis x="-1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.48"><rotate angle="1.387"><axis x="-1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.64"><rotate angle="1.103"><axis x="-1" y="0" z="0"/></rotate></keyframe>
        </keyframes></track>
        <track bone="hand.L"><keyframes>
          <keyframe time="0"><rotate angle="0.046"><axis x="-1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.16"><rotate angle="0.007"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.32"><rotate angle="0.154"><axis x="-1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.48"><rotate angle="0.207"><axis x="-1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.64"><rotate angle="0.046"><axis x="-1" y="0" z="0"/></rotate></keyframe>
        </keyframes></track>
        <track bone="upper_arm.R"><keyframes>
          <keyframe time="0"><rotate angle="0.104"><axis x="-0.818" y="0.025" z="0.574"/></rotate></keyframe>
          <keyframe time="0.16"><rotate angle="0.129"><axis x="0.885" y="-0.026" z="0.465"/></rotate></keyframe>
          <keyframe time="0.32"><rotate angle="0.39"><axis x="0.988" y="-0.03" z="0.152"/></rotate></keyframe>
          <keyframe time="0.48"><rotate angle="0.195"><axis x="0.951" y="-0.028" z="0.306"/></rotate></keyframe>
          <keyframe time="0.64"><rotate angle="0.104"><axis x="-0.818" y="0.025" z="0.574"/></rotate></keyframe>
        </keyframes></track>
        <track bone="forearm.R"><keyframes>
          <keyframe time="0"><rotate angle="1.597"><axis x="-1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.16"><rotate angle="1.387"><axis x="-1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.32"><rotate angle="1.103"><axis x="-1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.48"><rotate angle="1.313"><axis x="-1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.64"><rotate angle="1.597"><axis x="-1" y="0" z="0"/></rotate></keyframe>
        </keyframes></track>
        <track bone="hand.R"><keyframes>
          <keyframe time="0"><rotate angle="0.154"><axis x="-1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.16"><rotate angle="0.207"><axis x="-1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.32"><rotate angle="0.046"><axis x="-1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.48"><rotate angle="0.007"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.64"><rotate angle="0.154"><axis x="-1" y="0" z="0"/></rotate></keyframe>
        </keyframes></track>
        <track bone="thigh.L"><keyframes>
          <keyframe time="0"><rotate angle="0.42"><axis x="-0.602" y="-0.128" z="0.788"/></rotate></keyframe>
          <keyframe time="0.04"><rotate angle="0.521"><axis x="-0.844" y="-0.181" z="0.505"/></rotate></keyframe>
          <keyframe time="0.08"><rotate angle="0.602"><axis x="-0.938" y="-0.153" z="0.311"/></rotate></keyframe>
          <keyframe time="0.12"><rotate angle="0.628"><axis x="-0.981" y="-0.094" z="0.173"/></rotate></keyframe>
          <keyframe time="0.16"><rotate angle="0.63"><axis x="-0.996" y="-0.042" z="0.077"/></rotate></keyframe>
          <keyframe time="0.2"><rotate angle="0.588"><axis x="-1" y="-0.005" z="0.01"/></rotate></keyframe>
          <keyframe time="0.24"><rotate angle="0.669"><axis x="-0.999" y="-0.019" z="0.032"/></rotate></keyframe>
          <keyframe time="0.28"><rotate angle="0.738"><axis x="-0.996" y="-0.05" z="0.074"/></rotate></keyframe>
          <keyframe time="0.32"><rotate angle="0.824"><axis x="-0.987" y="-0.099" z="0.125"/></rotate></keyframe>
          <keyframe time="0.36"><rotate angle="0.905"><axis x="-0.97" y="-0.163" z="0.178"/></rotate></keyframe>
          <keyframe time="0.4"><rotate angle="0.949"><axis x="-0.944" y="-0.23" z="0.235"/></rotate></keyframe>
          <keyframe time="0.44"><rotate angle="0.931"><axis x="-0.914" y="-0.275" z="0.298"/></rotate></keyframe>
          <keyframe time="0.48"><rotate angle="0.85"><axis x="-0.883" y="-0.287" z="0.371"/></rotate></keyframe>
          <keyframe time="0.52"><rotate angle="0.723"><axis x="-0.844" y="-0.267" z="0.465"/></rotate></keyframe>
          <keyframe time="0.56"><rotate angle="0.58"><axis x="-0.774" y="-0.223" z="0.592"/></rotate></keyframe>
          <keyframe time="0.6"><rotate angle="0.466"><axis x="-0.662" y="-0.161" z="0.732"/></rotate></keyframe>
          <keyframe time="0.64"><rotate angle="0.42"><axis x="-0.602" y="-0.128" z="0.788"/></rotate></keyframe>
        </keyframes></track>
        <track bone="shin.L"><keyframes>
          <keyframe time="0"><rotate angle="0.322"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.04"><rotate angle="0.689"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.08"><rotate angle="0.917"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.12"><rotate angle="0.993"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.16"><rotate angle="0.999"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.2"><rotate angle="0.913"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.24"><rotate angle="1.064"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.28"><rotate angle="1.19"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.32"><rotate angle="1.345"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.36"><rotate angle="1.484"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.4"><rotate angle="1.546"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.44"><rotate angle="1.492"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.48"><rotate angle="1.316"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.52"><rotate angle="1.042"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.56"><rotate angle="0.719"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.6"><rotate angle="0.434"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.64"><rotate angle="0.322"><axis x="1" y="0" z="0"/></rotate></keyframe>
        </keyframes></track>
        <track bone="foot.L"><keyframes>
          <keyframe time="0"><rotate angle="0.398"><axis x="-0.491" y="0.186" z="-0.851"/></rotate></keyframe>
          <keyframe time="0.04"><rotate angle="0.467"><axis x="-0.769" y="0.134" z="-0.625"/></rotate></keyframe>
          <keyframe time="0.08"><rotate angle="0.517"><axis x="-0.897" y="0.088" z="-0.433"/></rotate></keyframe>
          <keyframe time="0.12"><rotate angle="0.511"><axis x="-0.962" y="0.046" z="-0.271"/></rotate></keyframe>
          <keyframe time="0.16"><rotate angle="0.436"><axis x="-0.988" y="-0.004" z="-0.152"/></rotate></keyframe>
          <keyframe time="0.2"><rotate angle="0.312"><axis x="-0.997" y="-0.07" z="-0.037"/></rotate></keyframe>
          <keyframe time="0.24"><rotate angle="0.369"><axis x="-0.993" y="-0.101" z="-0.057"/></rotate></keyframe>
          <keyframe time="0.28"><rotate angle="0.422"><axis x="-0.986" y="-0.112" z="-0.124"/></rotate></keyframe>
          <keyframe time="0.32"><rotate angle="0.505"><axis x="-0.972" y="-0.099" z="-0.215"/></rotate></keyframe>
          <keyframe time="0.36"><rotate angle="0.602"><axis x="-0.946" y="-0.074" z="-0.316"/></rotate></keyframe>
          <keyframe time="0.4"><rotate angle="0.686"><axis x="-0.91" y="-0.046" z="-0.412"/></rotate></keyframe>
          <keyframe time="0.44"><rotate angle="0.723"><axis x="-0.872" y="-0.017" z="-0.489"/></rotate></keyframe>
          <keyframe time="0.48"><rotate angle="0.694"><axis x="-0.834" y="0.015" z="-0.552"/></rotate></keyframe>
          <keyframe time="0.52"><rotate angle="0.61"><axis x="-0.78" y="0.055" z="-0.623"/></rotate></keyframe>
          <keyframe time="0.56"><rotate angle="0.506"><axis x="-0.685" y="0.106" z="-0.721"/></rotate></keyframe>
          <keyframe time="0.6"><rotate angle="0.424"><axis x="-0.545" y="0.16" z="-0.823"/></rotate></keyframe>
          <keyframe time="0.64"><rotate angle="0.398"><axis x="-0.491" y="0.186" z="-0.851"/></rotate></keyframe>
        </keyframes></track>
        <track bone="toe.L"><keyframes>
          <keyframe time="0"><rotate angle="0"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.16"><rotate angle="0.09"><axis x="-1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.32"><rotate angle="0.048"><axis x="-1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.48"><rotate angle="0"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.64"><rotate angle="0"><axis x="1" y="0" z="0"/></rotate></keyframe>
        </keyframes></track>
        <track bone="thigh.R"><keyframes>
          <keyframe time="0"><rotate angle="0.827"><axis x="-0.886" y="0.265" z="-0.381"/></rotate></keyframe>
          <keyframe time="0.04"><rotate angle="0.907"><axis x="-0.902" y="0.278" z="-0.33"/></rotate></keyframe>
          <keyframe time="0.08"><rotate angle="0.949"><axis x="-0.919" y="0.271" z="-0.286"/></rotate></keyframe>
          <keyframe time="0.12"><rotate angle="0.931"><axis x="-0.94" y="0.235" z="-0.247"/></rotate></keyframe>
          <keyframe time="0.16"><rotate angle="0.853"><axis x="-0.961" y="0.179" z="-0.212"/></rotate></keyframe>
          <keyframe time="0.2"><rotate angle="0.73"><axis x="-0.976" y="0.122" z="-0.181"/></rotate></keyframe>
          <keyframe time="0.24"><rotate angle="0.594"><axis x="-0.986" y="0.076" z="-0.151"/></rotate></keyframe>
          <keyframe time="0.28"><rotate angle="0.488"><axis x="-0.992" y="0.045" z="-0.117"/></rotate></keyframe>
          <keyframe time="0.32"><rotate angle="0.448"><axis x="-0.996" y="0.028" z="-0.082"/></rotate></keyframe>
          <keyframe time="0.36"><rotate angle="0.536"><axis x="-0.983" y="0.074" z="-0.168"/></rotate></keyframe>
          <keyframe time="0.4"><rotate angle="0.605"><axis x="-0.959" y="0.128" z="-0.253"/></rotate></keyframe>
          <keyframe time="0.44"><rotate angle="0.621"><axis x="-0.919" y="0.175" z="-0.352"/></rotate></keyframe>
          <keyframe time="0.48"><rotate angle="0.618"><axis x="-0.875" y="0.201" z="-0.44"/></rotate></keyframe>
          <keyframe time="0.52"><rotate angle="0.575"><axis x="-0.814" y="0.198" z="-0.546"/></rotate></keyframe>
          <keyframe time="0.56"><rotate angle="0.663"><axis x="-0.844" y="0.226" z="-0.487"/></rotate></keyframe>
          <keyframe time="0.6"><rotate angle="0.738"><axis x="-0.866" y="0.245" z="-0.436"/></rotate></keyframe>
          <keyframe time="0.64"><rotate angle="0.827"><axis x="-0.886" y="0.265" z="-0.381"/></rotate></keyframe>
        </keyframes></track>
        <track bone="shin.R"><keyframes>
          <keyframe time="0"><rotate angle="1.216"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.04"><rotate angle="1.4"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.08"><rotate angle="1.517"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.12"><rotate angle="1.523"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.16"><rotate angle="1.405"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.2"><rotate angle="1.189"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.24"><rotate angle="0.935"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.28"><rotate angle="0.733"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.32"><rotate angle="0.658"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.36"><rotate angle="0.827"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.4"><rotate angle="0.939"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.44"><rotate angle="0.924"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.48"><rotate angle="0.856"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.52"><rotate angle="0.695"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.56"><rotate angle="0.87"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.6"><rotate angle="1.024"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.64"><rotate angle="1.216"><axis x="1" y="0" z="0"/></rotate></keyframe>
        </keyframes></track>
        <track bone="foot.R"><keyframes>
          <keyframe time="0"><rotate angle="0.569"><axis x="-0.769" y="0.097" z="0.631"/></rotate></keyframe>
          <keyframe time="0.04"><rotate angle="0.651"><axis x="-0.828" y="0.073" z="0.555"/></rotate></keyframe>
          <keyframe time="0.08"><rotate angle="0.705"><axis x="-0.872" y="0.046" z="0.488"/></rotate></keyframe>
          <keyframe time="0.12"><rotate angle="0.705"><axis x="-0.909" y="0.018" z="0.417"/></rotate></keyframe>
          <keyframe time="0.16"><rotate angle="0.65"><axis x="-0.939" y="-0.013" z="0.342"/></rotate></keyframe>
          <keyframe time="0.2"><rotate angle="0.557"><axis x="-0.96" y="-0.049" z="0.276"/></rotate></keyframe>
          <keyframe time="0.24"><rotate angle="0.452"><axis x="-0.971" y="-0.093" z="0.222"/></rotate></keyframe>
          <keyframe time="0.28"><rotate angle="0.375"><axis x="-0.975" y="-0.136" z="0.173"/></rotate></keyframe>
          <keyframe time="0.32"><rotate angle="0.357"><axis x="-0.98" y="-0.149" z="0.13"/></rotate></keyframe>
          <keyframe time="0.36"><rotate angle="0.436"><axis x="-0.959" y="-0.118" z="0.257"/></rotate></keyframe>
          <keyframe time="0.4"><rotate angle="0.511"><axis x="-0.926" y="-0.085" z="0.367"/></rotate></keyframe>
          <keyframe time="0.44"><rotate angle="0.53"><axis x="-0.871" y="-0.058" z="0.487"/></rotate></keyframe>
          <keyframe time="0.48"><rotate angle="0.481"><axis x="-0.767" y="-0.012" z="0.642"/></rotate></keyframe>
          <keyframe time="0.52"><rotate angle="0.398"><axis x="-0.528" y="0.059" z="0.847"/></rotate></keyframe>
          <keyframe time="0.56"><rotate angle="0.449"><axis x="-0.62" y="0.093" z="0.779"/></rotate></keyframe>
          <keyframe time="0.6"><rotate angle="0.495"><axis x="-0.692" y="0.107" z="0.714"/></rotate></keyframe>
          <keyframe time="0.64"><rotate angle="0.569"><axis x="-0.769" y="0.097" z="0.631"/></rotate></keyframe>
        </keyframes></track>
        <track bone="toe.R"><keyframes>
          <keyframe time="0"><rotate angle="0.048"><axis x="-1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.16"><rotate angle="0"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.32"><rotate angle="0"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.48"><rotate angle="0.09"><axis x="-1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.64"><rotate angle="0.048"><axis x="-1" y="0" z="0"/></rotate></keyframe>
        </keyframes></track>
      </tracks>
    </animation>
    <animation name="run-right" length="0.64">
      <tracks>
        <track bone="hips"><keyframes>
          <keyframe time="0"><translate x="0" y="-0.0506" z="0"/><rotate angle="0.13"><axis x="0.92" y="-0.391" z="0.023"/></rotate></keyframe>
          <keyframe time="0.04"><translate x="0.0054" y="-0.0807" z="0"/><rotate angle="0.129"><axis x="0.93" y="-0.364" z="0.058"/></rotate></keyframe>
          <keyframe time="0.08"><translate x="0.0099" y="-0.1058" z="0"/><rotate angle="0.125"><axis x="0.955" y="-0.284" z="0.085"/></rotate></keyframe>
          <keyframe time="0.12"><translate x="0.0129" y="-0.111" z="0"/><rotate angle="0.122"><axis x="0.983" y="-0.155" z="0.101"/></rotate></keyframe>
          <keyframe time="0.16"><translate x="0.014" y="-0.0934" z="0"/><rotate angle="0.121"><axis x="0.995" y="0.006" z="0.099"/></rotate></keyframe>
          <keyframe time="0.2"><translate x="0.0129" y="-0.0633" z="0"/><rotate angle="0.122"><axis x="0.983" y="0.165" z="0.081"/></rotate></keyframe>
          <keyframe time="0.24"><translate x="0.0099" y="-0.0382" z="0"/><rotate angle="0.126"><axis x="0.956" y="0.29" z="0.05"/></rotate></keyframe>
          <keyframe time="0.28"><translate x="0.0054" y="-0.033" z="0"/><rotate angle="0.129"><axis x="0.931" y="0.366" z="0.014"/></rotate></keyframe>
          <keyframe time="0.32"><translate x="0" y="-0.0506" z="0"/><rotate angle="0.13"><axis x="0.92" y="0.391" z="-0.023"/></rotate></keyframe>
          <keyframe time="0.36"><translate x="-0.0054" y="-0.0807" z="0"/><rotate angle="0.129"><axis x="0.93" y="0.364" z="-0.058"/></rotate></keyframe>
          <keyframe time="0.4"><translate x="-0.0099" y="-0.1058" z="0"/><rotate angle="0.125"><axis x="0.955" y="0.284" z="-0.085"/></rotate></keyframe>
          <keyframe time="0.44"><translate x="-0.0129" y="-0.111" z="0"/><rotate angle="0.122"><axis x="0.983" y="0.155" z="-0.101"/></rotate></keyframe>
          <keyframe time="0.48"><translate x="-0.014" y="-0.0934" z="0"/><rotate angle="0.121"><axis x="0.995" y="-0.006" z="-0.099"/></rotate></keyframe>
          <keyframe time="0.52"><translate x="-0.0129" y="-0.0633" z="0"/><rotate angle="0.122"><axis x="0.983" y="-0.165" z="-0.081"/></rotate></keyframe>
          <keyframe time="0.56"><translate x="-0.0099" y="-0.0382" z="0"/><rotate angle="0.126"><axis x="0.956" y="-0.29" z="-0.05"/></rotate></keyframe>
          <keyframe time="0.6"><translate x="-0.0054" y="-0.033" z="0"/><rotate angle="0.129"><axis x="0.931" y="-0.366" z="-0.014"/></rotate></keyframe>
          <keyframe time="0.64"><translate x="0" y="-0.0506" z="0"/><rotate angle="0.13"><axis x="0.92" y="-0.391" z="0.023"/></rotate></keyframe>
        </keyframes></track>
        <track bone="spine"><keyframes>
          <keyframe time="0"><rotate angle="0.117"><axis x="0.11" y="0.432" z="0.895"/></rotate></keyframe>
          <keyframe time="0.16"><rotate angle="0.095"><axis x="0.107" y="-0.006" z="0.994"/></rotate></keyframe>
          <keyframe time="0.32"><rotate angle="0.117"><axis x="0.064" y="-0.439" z="0.896"/></rotate></keyframe>
          <keyframe time="0.48"><rotate angle="0.116"><axis x="0.088" y="-0.004" z="0.996"/></rotate></keyframe>
          <keyframe time="0.64"><rotate angle="0.117"><axis x="0.11" y="0.432" z="0.895"/></rotate></keyframe>
        </keyframes></track>
        <track bone="chest"><keyframes>
          <keyframe time="0"><rotate angle="0.052"><axis x="0.207" y="0.978" z="-0.005"/></rotate></keyframe>
          <keyframe time="0.16"><rotate angle="0.009"><axis x="0.5" y="0.005" z="-0.866"/></rotate></keyframe>
          <keyframe time="0.32"><rotate angle="0.052"><axis x="0.207" y="-0.978" z="0.005"/></rotate></keyframe>
          <keyframe time="0.48"><rotate angle="0.009"><axis x="0.5" y="-0.005" z="0.866"/></rotate></keyframe>
          <keyframe time="0.64"><rotate angle="0.052"><axis x="0.207" y="0.978" z="-0.005"/></rotate></keyframe>
        </keyframes></track>
        <track bone="neck"><keyframes>
          <keyframe time="0"><rotate angle="0.074"><axis x="-0.94" y="-0.342" z="-0.012"/></rotate></keyframe>
          <keyframe time="0.16"><rotate angle="0.07"><axis x="-1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.32"><rotate angle="0.074"><axis x="-0.94" y="0.342" z="0.012"/></rotate></keyframe>
          <keyframe time="0.48"><rotate angle="0.07"><axis x="-1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.64"><rotate angle="0.074"><axis x="-0.94" y="-0.342" z="-0.012"/></rotate></keyframe>
        </keyframes></track>
        <track bone="head"><keyframes>
          <keyframe time="0"><rotate angle="0.083"><axis x="-0.967" y="-0.244" z="-0.071"/></rotate></keyframe>
          <keyframe time="0.16"><rotate angle="0.08"><axis x="-0.996" y="-0.004" z="0.092"/></rotate></keyframe>
          <keyframe time="0.32"><rotate angle="0.083"><axis x="-0.967" y="0.244" z="0.071"/></rotate></keyframe>
          <keyframe time="0.48"><rotate angle="0.08"><axis x="-0.996" y="0.004" z="-0.092"/></rotate></keyframe>
          <keyframe time="0.64"><rotate angle="0.083"><axis x="-0.967" y="-0.244" z="-0.071"/></rotate></keyframe>
        </keyframes></track>
        <track bone="upper_arm.L"><keyframes>
          <keyframe time="0"><rotate angle="0.39"><axis x="0.988" y="0.03" z="-0.152"/></rotate></keyframe>
          <keyframe time="0.16"><rotate angle="0.195"><axis x="0.951" y="0.028" z="-0.306"/></rotate></keyframe>
          <keyframe time="0.32"><rotate angle="0.104"><axis x="-0.818" y="-0.025" z="-0.574"/></rotate></keyframe>
          <keyframe time="0.48"><rotate angle="0.129"><axis x="0.885" y="0.026" z="-0.465"/></rotate></keyframe>
          <keyframe time="0.64"><rotate angle="0.39"><axis x="0.988" y="0.03" z="-0.152"/></rotate></keyframe>
        </keyframes></track>
        <track bone="forearm.L"><keyframes>
          <keyframe time="0"><rotate angle="1.103"><axis x="-1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.16"><rotate angle="1.313"><axis x="-1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.32"><rotate angle="1.597"><axis x="-1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.48"><rotate angle="1.387"><axis x="-1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.64"><rotate angle="1.103"><axis x="-1" y="0" z="0"/></rotate></keyframe>
        </keyframes></track>
        <track bone="hand.L"><keyframes>
          <keyframe time="0"><rotate angle="0.046"><axis x="-1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.16"><rotate angle="0.007"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.32"><rotate angle="0.154"><axis x="-1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.48"><rotate angle="0.207"><axis x="-1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.64"><rotate angle="0.046"><axis x="-1" y="0" z="0"/></rotate></keyframe>
        </keyframes></track>
        <track bone="upper_arm.R"><keyframes>
          <keyframe time="0"><rotate angle="0.104"><axis x="-0.818" y="0.025" z="0.574"/></rotate></keyframe>
          <keyframe time="0.16"><rotate angle="0.129"><axis x="0.885" y="-0.026" z="0.465"/></rotate></keyframe>
          <keyframe time="0.32"><rotate angle="0.39"><axis x="0.988" y="-0.03" z="0.152"/></rotate></keyframe>
          <keyframe time="0.48"><rotate angle="0.195"><axis x="0.951" y="-0.028" z="0.306"/></rotate></keyframe>
          <keyframe time="0.64"><rotate angle="0.104"><axis x="-0.818" y="0.025" z="0.574"/></rotate></keyframe>
        </keyframes></track>
        <track bone="forearm.R"><keyframes>
          <keyframe time="0"><rotate angle="1.597"><axis x="-1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.16"><rotate angle="1.387"><axis x="-1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.32"><rotate angle="1.103"><axis x="-1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.48"><rotate angle="1.313"><axis x="-1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.64"><rotate angle="1.597"><axis x="-1" y="0" z="0"/></rotate></keyframe>
        </keyframes></track>
        <track bone="hand.R"><keyframes>
          <keyframe time="0"><rotate angle="0.154"><axis x="-1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.16"><rotate angle="0.207"><axis x="-1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.32"><rotate angle="0.046"><axis x="-1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.48"><rotate angle="0.007"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.64"><rotate angle="0.154"><axis x="-1" y="0" z="0"/></rotate></keyframe>
        </keyframes></track>
        <track bone="thigh.L"><keyframes>
          <keyframe time="0"><rotate angle="0.448"><axis x="-0.996" y="-0.028" z="0.082"/></rotate></keyframe>
          <keyframe time="0.04"><rotate angle="0.536"><axis x="-0.983" y="-0.074" z="0.168"/></rotate></keyframe>
          <keyframe time="0.08"><rotate angle="0.605"><axis x="-0.959" y="-0.128" z="0.253"/></rotate></keyframe>
          <keyframe time="0.12"><rotate angle="0.621"><axis x="-0.919" y="-0.175" z="0.352"/></rotate></keyframe>
          <keyframe time="0.16"><rotate angle="0.618"><axis x="-0.875" y="-0.201" z="0.44"/></rotate></keyframe>
          <keyframe time="0.2"><rotate angle="0.575"><axis x="-0.814" y="-0.198" z="0.546"/></rotate></keyframe>
          <keyframe time="0.24"><rotate angle="0.663"><axis x="-0.844" y="-0.226" z="0.487"/></rotate></keyframe>
          <keyframe time="0.28"><rotate angle="0.738"><axis x="-0.866" y="-0.245" z="0.436"/></rotate></keyframe>
          <keyframe time="0.32"><rotate angle="0.827"><axis x="-0.886" y="-0.265" z="0.381"/></rotate></keyframe>
          <keyframe time="0.36"><rotate angle="0.907"><axis x="-0.902" y="-0.278" z="0.33"/></rotate></keyframe>
          <keyframe time="0.4"><rotate angle="0.949"><axis x="-0.919" y="-0.271" z="0.286"/></rotate></keyframe>
          <keyframe time="0.44"><rotate angle="0.931"><axis x="-0.94" y="-0.235" z="0.247"/></rotate></keyframe>
          <keyframe time="0.48"><rotate angle="0.853"><axis x="-0.961" y="-0.179" z="0.212"/></rotate></keyframe>
          <keyframe time="0.52"><rotate angle="0.73"><axis x="-0.976" y="-0.122" z="0.181"/></rotate></keyframe>
          <keyframe time="0.56"><rotate angle="0.594"><axis x="-0.986" y="-0.076" z="0.151"/></rotate></keyframe>
          <keyframe time="0.6"><rotate angle="0.488"><axis x="-0.992" y="-0.045" z="0.117"/></rotate></keyframe>
          <keyframe time="0.64"><rotate angle="0.448"><axis x="-0.996" y="-0.028" z="0.082"/></rotate></keyframe>
        </keyframes></track>
        <track bone="shin.L"><keyframes>
          <keyframe time="0"><rotate angle="0.658"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.04"><rotate angle="0.827"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.08"><rotate angle="0.939"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.12"><rotate angle="0.924"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.16"><rotate angle="0.856"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.2"><rotate angle="0.695"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.24"><rotate angle="0.87"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.28"><rotate angle="1.024"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.32"><rotate angle="1.216"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.36"><rotate angle="1.4"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.4"><rotate angle="1.517"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.44"><rotate angle="1.523"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.48"><rotate angle="1.405"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.52"><rotate angle="1.189"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.56"><rotate angle="0.935"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.6"><rotate angle="0.733"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.64"><rotate angle="0.658"><axis x="1" y="0" z="0"/></rotate></keyframe>
        </keyframes></track>
        <track bone="foot.L"><keyframes>
          <keyframe time="0"><rotate angle="0.357"><axis x="-0.98" y="0.149" z="-0.13"/></rotate></keyframe>
          <keyframe time="0.04"><rotate angle="0.436"><axis x="-0.959" y="0.118" z="-0.257"/></rotate></keyframe>
          <keyframe time="0.08"><rotate angle="0.511"><axis x="-0.926" y="0.085" z="-0.367"/></rotate></keyframe>
          <keyframe time="0.12"><rotate angle="0.53"><axis x="-0.871" y="0.058" z="-0.487"/></rotate></keyframe>
          <keyframe time="0.16"><rotate angle="0.481"><axis x="-0.767" y="0.012" z="-0.642"/></rotate></keyframe>
          <keyframe time="0.2"><rotate angle="0.398"><axis x="-0.528" y="-0.059" z="-0.847"/></rotate></keyframe>
          <keyframe time="0.24"><rotate angle="0.449"><axis x="-0.62" y="-0.093" z="-0.779"/></rotate></keyframe>
          <keyframe time="0.28"><rotate angle="0.495"><axis x="-0.692" y="-0.107" z="-0.714"/></rotate></keyframe>
          <keyframe time="0.32"><rotate angle="0.569"><axis x="-0.769" y="-0.097" z="-0.631"/></rotate></keyframe>
          <keyframe time="0.36"><rotate angle="0.651"><axis x="-0.828" y="-0.073" z="-0.555"/></rotate></keyframe>
          <keyframe time="0.4"><rotate angle="0.705"><axis x="-0.872" y="-0.046" z="-0.488"/></rotate></keyframe>
          <keyframe time="0.44"><rotate angle="0.705"><axis x="-0.909" y="-0.018" z="-0.417"/></rotate></keyframe>
          <keyframe time="0.48"><rotate angle="0.65"><axis x="-0.939" y="0.013" z="-0.342"/></rotate></keyframe>
          <keyframe time="0.52"><rotate angle="0.557"><axis x="-0.96" y="0.049" z="-0.276"/></rotate></keyframe>
          <keyframe time="0.56"><rotate angle="0.452"><axis x="-0.971" y="0.093" z="-0.222"/></rotate></keyframe>
          <keyframe time="0.6"><rotate angle="0.375"><axis x="-0.975" y="0.136" z="-0.173"/></rotate></keyframe>
          <keyframe time="0.64"><rotate angle="0.357"><axis x="-0.98" y="0.149" z="-0.13"/></rotate></keyframe>
        </keyframes></track>
        <track bone="toe.L"><keyframes>
          <keyframe time="0"><rotate angle="0"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.16"><rotate angle="0.09"><axis x="-1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.32"><rotate angle="0.048"><axis x="-1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.48"><rotate angle="0"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.64"><rotate angle="0"><axis x="1" y="0" z="0"/></rotate></keyframe>
        </keyframes></track>
        <track bone="thigh.R"><keyframes>
          <keyframe time="0"><rotate angle="0.824"><axis x="-0.987" y="0.099" z="-0.125"/></rotate></keyframe>
          <keyframe time="0.04"><rotate angle="0.905"><axis x="-0.97" y="0.163" z="-0.178"/></rotate></keyframe>
          <keyframe time="0.08"><rotate angle="0.949"><axis x="-0.944" y="0.23" z="-0.235"/></rotate></keyframe>
          <keyframe time="0.12"><rotate angle="0.931"><axis x="-0.914" y="0.275" z="-0.298"/></rotate></keyframe>
          <keyframe time="0.16"><rotate angle="0.85"><axis x="-0.883" y="0.287" z="-0.371"/></rotate></keyframe>
          <keyframe time="0.2"><rotate angle="0.723"><axis x="-0.844" y="0.267" z="-0.465"/></rotate></keyframe>
          <keyframe time="0.24"><rotate angle="0.58"><axis x="-0.774" y="0.223" z="-0.592"/></rotate></keyframe>
          <keyframe time="0.28"><rotate angle="0.466"><axis x="-0.662" y="0.161" z="-0.732"/></rotate></keyframe>
          <keyframe time="0.32"><rotate angle="0.42"><axis x="-0.602" y="0.128" z="-0.788"/></rotate></keyframe>
          <keyframe time="0.36"><rotate angle="0.521"><axis x="-0.844" y="0.181" z="-0.505"/></rotate></keyframe>
          <keyframe time="0.4"><rotate angle="0.602"><axis x="-0.938" y="0.153" z="-0.311"/></rotate></keyframe>
          <keyframe time="0.44"><rotate angle="0.628"><axis x="-0.981" y="0.094" z="-0.173"/></rotate></keyframe>
          <keyframe time="0.48"><rotate angle="0.63"><axis x="-0.996" y="0.042" z="-0.077"/></rotate></keyframe>
          <keyframe time="0.52"><rotate angle="0.588"><axis x="-1" y="0.005" z="-0.01"/></rotate></keyframe>
          <keyframe time="0.56"><rotate angle="0.669"><axis x="-0.999" y="0.019" z="-0.032"/></rotate></keyframe>
          <keyframe time="0.6"><rotate angle="0.738"><axis x="-0.996" y="0.05" z="-0.074"/></rotate></keyframe>
          <keyframe time="0.64"><rotate angle="0.824"><axis x="-0.987" y="0.099" z="-0.125"/></rotate></keyframe>
        </keyframes></track>
        <track bone="shin.R"><keyframes>
          <keyframe time="0"><rotate angle="1.345"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.04"><rotate angle="1.484"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.08"><rotate angle="1.546"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.12"><rotate angle="1.492"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.16"><rotate angle="1.316"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.2"><rotate angle="1.042"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.24"><rotate angle="0.719"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.28"><rotate angle="0.434"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.32"><rotate angle="0.322"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.36"><rotate angle="0.689"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.4"><rotate angle="0.917"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.44"><rotate angle="0.993"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.48"><rotate angle="0.999"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.52"><rotate angle="0.913"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.56"><rotate angle="1.064"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.6"><rotate angle="1.19"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.64"><rotate angle="1.345"><axis x="1" y="0" z="0"/></rotate></keyframe>
        </keyframes></track>
        <track bone="foot.R"><keyframes>
          <keyframe time="0"><rotate angle="0.505"><axis x="-0.972" y="0.099" z="0.215"/></rotate></keyframe>
          <keyframe time="0.04"><rotate angle="0.602"><axis x="-0.946" y="0.074" z="0.316"/></rotate></keyframe>
          <keyframe time="0.08"><rotate angle="0.686"><axis x="-0.91" y="0.046" z="0.412"/></rotate></keyframe>
          <keyframe time="0.12"><rotate angle="0.723"><axis x="-0.872" y="0.017" z="0.489"/></rotate></keyframe>
          <keyframe time="0.16"><rotate angle="0.694"><axis x="-0.834" y="-0.015" z="0.552"/></rotate></keyframe>
          <keyframe time="0.2"><rotate angle="0.61"><axis x="-0.78" y="-0.055" z="0.623"/></rotate></keyframe>
          <keyframe time="0.24"><rotate angle="0.506"><axis x="-0.685" y="-0.106" z="0.721"/></rotate></keyframe>
          <keyframe time="0.28"><rotate angle="0.424"><axis x="-0.545" y="-0.16" z="0.823"/></rotate></keyframe>
          <keyframe time="0.32"><rotate angle="0.398"><axis x="-0.491" y="-0.186" z="0.851"/></rotate></keyframe>
          <keyframe time="0.36"><rotate angle="0.467"><axis x="-0.769" y="-0.134" z="0.625"/></rotate></keyframe>
          <keyframe time="0.4"><rotate angle="0.517"><axis x="-0.897" y="-0.088" z="0.433"/></rotate></keyframe>
          <keyframe time="0.44"><rotate angle="0.511"><axis x="-0.962" y="-0.046" z="0.271"/></rotate></keyframe>
          <keyframe time="0.48"><rotate angle="0.436"><axis x="-0.988" y="0.004" z="0.152"/></rotate></keyframe>
          <keyframe time="0.52"><rotate angle="0.312"><axis x="-0.997" y="0.07" z="0.037"/></rotate></keyframe>
          <keyframe time="0.56"><rotate angle="0.369"><axis x="-0.993" y="0.101" z="0.057"/></rotate></keyframe>
          <keyframe time="0.6"><rotate angle="0.422"><axis x="-0.986" y="0.112" z="0.124"/></rotate></keyframe>
          <keyframe time="0.64"><rotate angle="0.505"><axis x="-0.972" y="0.099" z="0.215"/></rotate></keyframe>
        </keyframes></track>
        <track bone="toe.R"><keyframes>
          <keyframe time="0"><rotate angle="0.048"><axis x="-1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.16"><rotate angle="0"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.32"><rotate angle="0"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.48"><rotate angle="0.09"><axis x="-1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.64"><rotate angle="0.048"><axis x="-1" y="0" z="0"/></rotate></keyframe>
        </keyframes></track>
      </tracks>
    </animation>
    <animation name="jump" length="1.1">
      <tracks>
        <track bone="hips"><keyframes>
          <keyframe time="0"><translate x="0" y="-0.02" z="0"/><rotate angle="0"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.05"><translate x="0" y="-0.0695" z="-0.0145"/><rotate angle="0.076"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.1"><translate x="0" y="-0.1497" z="-0.0381"/><rotate angle="0.199"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.15"><translate x="0" y="-0.1523" z="-0.041"/><rotate angle="0.215"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.2"><translate x="0" y="-0.0367" z="-0.019"/><rotate angle="0.1"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.25"><translate x="0" y="0.0514" z="-0.004"/><rotate angle="0.021"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.3"><translate x="0" y="0.1625" z="-0.0057"/><rotate angle="0.03"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.35"><translate x="0" y="0.2489" z="-0.0096"/><rotate angle="0.05"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.4"><translate x="0" y="0.3106" z="-0.0144"/><rotate angle="0.075"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.45"><translate x="0" y="0.3477" z="-0.0183"/><rotate angle="0.096"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.5"><translate x="0" y="0.36" z="-0.02"/><rotate angle="0.105"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.55"><translate x="0" y="0.3477" z="-0.0191"/><rotate angle="0.1"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.6"><translate x="0" y="0.3106" z="-0.0169"/><rotate angle="0.088"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.65"><translate x="0" y="0.2489" z="-0.0142"/><rotate angle="0.074"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.7"><translate x="0" y="0.1625" z="-0.0117"/><rotate angle="0.061"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.75"><translate x="0" y="0.0514" z="-0.0102"/><rotate angle="0.053"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.8"><translate x="0" y="-0.0389" z="-0.0182"/><rotate angle="0.095"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.85"><translate x="0" y="-0.1613" z="-0.044"/><rotate angle="0.231"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.9"><translate x="0" y="-0.1725" z="-0.0458"/><rotate angle="0.24"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.95"><translate x="0" y="-0.1354" z="-0.0346"/><rotate angle="0.181"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="1"><translate x="0" y="-0.0844" z="-0.0193"/><rotate angle="0.101"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="1.05"><translate x="0" y="-0.0394" z="-0.0058"/><rotate angle="0.03"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="1.1"><translate x="0" y="-0.02" z="0"/><rotate angle="0"><axis x="1" y="0" z="0"/></rotate></keyframe>
        </keyframes></track>
        <track bone="spine"><keyframes>
          <keyframe time="0"><rotate angle="0"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.05"><rotate angle="0.063"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.1"><rotate angle="0.166"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.15"><rotate angle="0.179"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.2"><rotate angle="0.083"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.25"><rotate angle="0.017"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.3"><rotate angle="0.025"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.35"><rotate angle="0.042"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.4"><rotate angle="0.063"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.45"><rotate angle="0.08"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.5"><rotate angle="0.087"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.55"><rotate angle="0.083"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.6"><rotate angle="0.074"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.65"><rotate angle="0.062"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.7"><rotate angle="0.051"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.75"><rotate angle="0.044"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.8"><rotate angle="0.079"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.85"><rotate angle="0.192"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.9"><rotate angle="0.2"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.95"><rotate angle="0.151"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="1"><rotate angle="0.084"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="1.05"><rotate angle="0.025"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="1.1"><rotate angle="0"><axis x="1" y="0" z="0"/></rotate></keyframe>
        </keyframes></track>
        <track bone="head"><keyframes>
          <keyframe time="0"><rotate angle="0"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.05"><rotate angle="0.076"><axis x="-1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.1"><rotate angle="0.199"><axis x="-1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.15"><rotate angle="0.215"><axis x="-1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.2"><rotate angle="0.1"><axis x="-1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.25"><rotate angle="0.021"><axis x="-1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.3"><rotate angle="0.03"><axis x="-1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.35"><rotate angle="0.05"><axis x="-1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.4"><rotate angle="0.075"><axis x="-1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.45"><rotate angle="0.096"><axis x="-1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.5"><rotate angle="0.105"><axis x="-1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.55"><rotate angle="0.1"><axis x="-1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.6"><rotate angle="0.088"><axis x="-1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.65"><rotate angle="0.074"><axis x="-1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.7"><rotate angle="0.061"><axis x="-1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.75"><rotate angle="0.053"><axis x="-1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.8"><rotate angle="0.095"><axis x="-1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.85"><rotate angle="0.231"><axis x="-1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.9"><rotate angle="0.24"><axis x="-1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.95"><rotate angle="0.181"><axis x="-1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="1"><rotate angle="0.101"><axis x="-1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="1.05"><rotate angle="0.03"><axis x="-1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="1.1"><rotate angle="0"><axis x="1" y="0" z="0"/></rotate></keyframe>
        </keyframes></track>
        <track bone="upper_arm.L"><keyframes>
          <keyframe time="0"><rotate angle="0"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.05"><rotate angle="0.23"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.1"><rotate angle="0.604"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.15"><rotate angle="0.637"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.2"><rotate angle="0.072"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.25"><rotate angle="0.789"><axis x="-1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.3"><rotate angle="1.576"><axis x="-1" y="0.011" z="0.011"/></rotate></keyframe>
          <keyframe time="0.35"><rotate angle="1.921"><axis x="-0.999" y="0.037" z="0.026"/></rotate></keyframe>
          <keyframe time="0.4"><rotate angle="1.86"><axis x="-0.996" y="0.068" z="0.051"/></rotate></keyframe>
          <keyframe time="0.45"><rotate angle="1.713"><axis x="-0.992" y="0.093" z="0.082"/></rotate></keyframe>
          <keyframe time="0.5"><rotate angle="1.535"><axis x="-0.989" y="0.104" z="0.109"/></rotate></keyframe>
          <keyframe time="0.55"><rotate angle="1.383"><axis x="-0.989" y="0.093" z="0.114"/></rotate></keyframe>
          <keyframe time="0.6"><rotate angle="1.315"><axis x="-0.994" y="0.068" z="0.088"/></rotate></keyframe>
          <keyframe time="0.65"><rotate angle="1.248"><axis x="-0.998" y="0.037" z="0.051"/></rotate></keyframe>
          <keyframe time="0.7"><rotate angle="1.093"><axis x="-1" y="0.011" z="0.018"/></rotate></keyframe>
          <keyframe time="0.75"><rotate angle="0.902"><axis x="-1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.8"><rotate angle="0.727"><axis x="-1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.85"><rotate angle="0.622"><axis x="-1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.9"><rotate angle="0.582"><axis x="-1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.95"><rotate angle="0.441"><axis x="-1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="1"><rotate angle="0.246"><axis x="-1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="1.05"><rotate angle="0.074"><axis x="-1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="1.1"><rotate angle="0"><axis x="1" y="0" z="0"/></rotate></keyframe>
        </keyframes></track>
        <track bone="forearm.L"><keyframes>
          <keyframe time="0"><rotate angle="0.209"><axis x="-1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.05"><rotate angle="0.361"><axis x="-1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.1"><rotate angle="0.608"><axis x="-1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.15"><rotate angle="0.639"><axis x="-1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.2"><rotate angle="0.409"><axis x="-1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.25"><rotate angle="0.251"><axis x="-1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.3"><rotate angle="0.269"><axis x="-1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.35"><rotate angle="0.31"><axis x="-1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.4"><rotate angle="0.36"><axis x="-1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.45"><rotate angle="0.401"><axis x="-1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.5"><rotate angle="0.419"><axis x="-1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.55"><rotate angle="0.409"><axis x="-1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.6"><rotate angle="0.386"><axis x="-1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.65"><rotate angle="0.358"><axis x="-1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.7"><rotate angle="0.332"><axis x="-1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.75"><rotate angle="0.316"><axis x="-1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.8"><rotate angle="0.4"><axis x="-1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.85"><rotate angle="0.671"><axis x="-1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.9"><rotate angle="0.689"><axis x="-1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.95"><rotate angle="0.572"><axis x="-1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="1"><rotate angle="0.412"><axis x="-1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="1.05"><rotate angle="0.27"><axis x="-1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="1.1"><rotate angle="0.209"><axis x="-1" y="0" z="0"/></rotate></keyframe>
        </keyframes></track>
        <track bone="upper_arm.R"><keyframes>
          <keyframe time="0"><rotate angle="0"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.05"><rotate angle="0.23"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.1"><rotate angle="0.604"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.15"><rotate angle="0.637"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.2"><rotate angle="0.072"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.25"><rotate angle="0.789"><axis x="-1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.3"><rotate angle="1.576"><axis x="-1" y="-0.011" z="-0.011"/></rotate></keyframe>
          <keyframe time="0.35"><rotate angle="1.921"><axis x="-0.999" y="-0.037" z="-0.026"/></rotate></keyframe>
          <keyframe time="0.4"><rotate angle="1.86"><axis x="-0.996" y="-0.068" z="-0.051"/></rotate></keyframe>
          <keyframe time="0.45"><rotate angle="1.713"><axis x="-0.992" y="-0.093" z="-0.082"/></rotate></keyframe>
          <keyframe time="0.5"><rotate angle="1.535"><axis x="-0.989" y="-0.104" z="-0.109"/></rotate></keyframe>
          <keyframe time="0.55"><rotate angle="1.383"><axis x="-0.989" y="-0.093" z="-0.114"/></rotate></keyframe>
          <keyframe time="0.6"><rotate angle="1.315"><axis x="-0.994" y="-0.068" z="-0.088"/></rotate></keyframe>
          <keyframe time="0.65"><rotate angle="1.248"><axis x="-0.998" y="-0.037" z="-0.051"/></rotate></keyframe>
          <keyframe time="0.7"><rotate angle="1.093"><axis x="-1" y="-0.011" z="-0.018"/></rotate></keyframe>
          <keyframe time="0.75"><rotate angle="0.902"><axis x="-1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.8"><rotate angle="0.727"><axis x="-1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.85"><rotate angle="0.622"><axis x="-1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.9"><rotate angle="0.582"><axis x="-1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.95"><rotate angle="0.441"><axis x="-1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="1"><rotate angle="0.246"><axis x="-1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="1.05"><rotate angle="0.074"><axis x="-1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="1.1"><rotate angle="0"><axis x="1" y="0" z="0"/></rotate></keyframe>
        </keyframes></track>
        <track bone="forearm.R"><keyframes>
          <keyframe time="0"><rotate angle="0.209"><axis x="-1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.05"><rotate angle="0.361"><axis x="-1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.1"><rotate angle="0.608"><axis x="-1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.15"><rotate angle="0.639"><axis x="-1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.2"><rotate angle="0.409"><axis x="-1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.25"><rotate angle="0.251"><axis x="-1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.3"><rotate angle="0.269"><axis x="-1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.35"><rotate angle="0.31"><axis x="-1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.4"><rotate angle="0.36"><axis x="-1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.45"><rotate angle="0.401"><axis x="-1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.5"><rotate angle="0.419"><axis x="-1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.55"><rotate angle="0.409"><axis x="-1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.6"><rotate angle="0.386"><axis x="-1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.65"><rotate angle="0.358"><axis x="-1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.7"><rotate angle="0.332"><axis x="-1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.75"><rotate angle="0.316"><axis x="-1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.8"><rotate angle="0.4"><axis x="-1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.85"><rotate angle="0.671"><axis x="-1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.9"><rotate angle="0.689"><axis x="-1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.95"><rotate angle="0.572"><axis x="-1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="1"><rotate angle="0.412"><axis x="-1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="1.05"><rotate angle="0.27"><axis x="-1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="1.1"><rotate angle="0.209"><axis x="-1" y="0" z="0"/></rotate></keyframe>
        </keyframes></track>
        <track bone="thigh.L"><keyframes>
          <keyframe time="0"><rotate angle="0.181"><axis x="-0.996" y="-0.015" z="0.083"/></rotate></keyframe>
          <keyframe time="0.05"><rotate angle="0.492"><axis x="-0.999" y="-0.013" z="0.032"/></rotate></keyframe>
          <keyframe time="0.1"><rotate angle="0.885"><axis x="-1" y="-0.014" z="0.02"/></rotate></keyframe>
          <keyframe time="0.15"><rotate angle="0.913"><axis x="-1" y="-0.014" z="0.02"/></rotate></keyframe>
          <keyframe time="0.2"><rotate angle="0.397"><axis x="-0.999" y="-0.01" z="0.039"/></rotate></keyframe>
          <keyframe time="0.25"><rotate angle="0.03"><axis x="-0.871" y="0.001" z="0.492"/></rotate></keyframe>
          <keyframe time="0.3"><rotate angle="0.231"><axis x="-0.998" y="-0.012" z="0.065"/></rotate></keyframe>
          <keyframe time="0.35"><rotate angle="0.482"><axis x="-0.999" y="-0.013" z="0.033"/></rotate></keyframe>
          <keyframe time="0.4"><rotate angle="0.707"><axis x="-1" y="-0.015" z="0.024"/></rotate></keyframe>
          <keyframe time="0.45"><rotate angle="0.876"><axis x="-1" y="-0.016" z="0.02"/></rotate></keyframe>
          <keyframe time="0.5"><rotate angle="0.945"><axis x="-1" y="-0.017" z="0.019"/></rotate></keyframe>
          <keyframe time="0.55"><rotate angle="0.882"><axis x="-1" y="-0.016" z="0.02"/></rotate></keyframe>
          <keyframe time="0.6"><rotate angle="0.725"><axis x="-1" y="-0.014" z="0.023"/></rotate></keyframe>
          <keyframe time="0.65"><rotate angle="0.513"><axis x="-0.999" y="-0.013" z="0.031"/></rotate></keyframe>
          <keyframe time="0.7"><rotate angle="0.272"><axis x="-0.998" y="-0.01" z="0.056"/></rotate></keyframe>
          <keyframe time="0.75"><rotate angle="0.068"><axis x="-0.976" y="0.001" z="0.217"/></rotate></keyframe>
          <keyframe time="0.8"><rotate angle="0.401"><axis x="-0.999" y="-0.011" z="0.038"/></rotate></keyframe>
          <keyframe time="0.85"><rotate angle="0.957"><axis x="-1" y="-0.014" z="0.019"/></rotate></keyframe>
          <keyframe time="0.9"><rotate angle="0.997"><axis x="-1" y="-0.014" z="0.019"/></rotate></keyframe>
          <keyframe time="0.95"><rotate angle="0.824"><axis x="-1" y="-0.013" z="0.021"/></rotate></keyframe>
          <keyframe time="1"><rotate angle="0.574"><axis x="-1" y="-0.013" z="0.028"/></rotate></keyframe>
          <keyframe time="1.05"><rotate angle="0.317"><axis x="-0.999" y="-0.014" z="0.048"/></rotate></keyframe>
          <keyframe time="1.1"><rotate angle="0.181"><axis x="-0.996" y="-0.015" z="0.083"/></rotate></keyframe>
        </keyframes></track>
        <track bone="shin.L"><keyframes>
          <keyframe time="0"><rotate angle="0.36"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.05"><rotate angle="0.773"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.1"><rotate angle="1.199"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.15"><rotate angle="1.209"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.2"><rotate angle="0.523"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.25"><rotate angle="0.004"><axis x="-1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.3"><rotate angle="0.368"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.35"><rotate angle="0.778"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.4"><rotate angle="1.106"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.45"><rotate angle="1.329"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.5"><rotate angle="1.414"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.55"><rotate angle="1.329"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.6"><rotate angle="1.105"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.65"><rotate angle="0.776"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.7"><rotate angle="0.365"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.75"><rotate angle="0.01"><axis x="-1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.8"><rotate angle="0.542"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.85"><rotate angle="1.248"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.9"><rotate angle="1.297"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.95"><rotate angle="1.133"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="1"><rotate angle="0.866"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="1.05"><rotate angle="0.551"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="1.1"><rotate angle="0.36"><axis x="1" y="0" z="0"/></rotate></keyframe>
        </keyframes></track>
        <track bone="foot.L"><keyframes>
          <keyframe time="0"><rotate angle="0.181"><axis x="-0.996" y="0" z="-0.084"/></rotate></keyframe>
          <keyframe time="0.05"><rotate angle="0.358"><axis x="-0.999" y="0.002" z="-0.047"/></rotate></keyframe>
          <keyframe time="0.1"><rotate angle="0.514"><axis x="-0.999" y="0.004" z="-0.041"/></rotate></keyframe>
          <keyframe time="0.15"><rotate angle="0.512"><axis x="-0.999" y="0.004" z="-0.041"/></rotate></keyframe>
          <keyframe time="0.2"><rotate angle="0.226"><axis x="-0.998" y="0.003" z="-0.07"/></rotate></keyframe>
          <keyframe time="0.25"><rotate angle="0.153"><axis x="0.995" y="-0.006" z="-0.096"/></rotate></keyframe>
          <keyframe time="0.3"><rotate angle="0.287"><axis x="0.999" y="-0.011" z="-0.052"/></rotate></keyframe>
          <keyframe time="0.35"><rotate angle="0.143"><axis x="0.993" y="-0.026" z="-0.115"/></rotate></keyframe>
          <keyframe time="0.4"><rotate angle="0.024"><axis x="0.585" y="-0.167" z="-0.794"/></rotate></keyframe>
          <keyframe time="0.45"><rotate angle="0.065"><axis x="-0.941" y="-0.066" z="-0.333"/></rotate></keyframe>
          <keyframe time="0.5"><rotate angle="0.089"><axis x="-0.965" y="-0.05" z="-0.257"/></rotate></keyframe>
          <keyframe time="0.55"><rotate angle="0.063"><axis x="-0.937" y="-0.068" z="-0.343"/></rotate></keyframe>
          <keyframe time="0.6"><rotate angle="0.028"><axis x="0.721" y="-0.138" z="-0.679"/></rotate></keyframe>
          <keyframe time="0.65"><rotate angle="0.153"><axis x="0.994" y="-0.023" z="-0.108"/></rotate></keyframe>
          <keyframe time="0.7"><rotate angle="0.299"><axis x="0.999" y="-0.01" z="-0.05"/></rotate></keyframe>
          <keyframe time="0.75"><rotate angle="0.167"><axis x="0.996" y="-0.004" z="-0.088"/></rotate></keyframe>
          <keyframe time="0.8"><rotate angle="0.237"><axis x="-0.998" y="0.003" z="-0.067"/></rotate></keyframe>
          <keyframe time="0.85"><rotate angle="0.523"><axis x="-0.999" y="0.005" z="-0.041"/></rotate></keyframe>
          <keyframe time="0.9"><rotate angle="0.541"><axis x="-0.999" y="0.005" z="-0.041"/></rotate></keyframe>
          <keyframe time="0.95"><rotate angle="0.49"><axis x="-0.999" y="0.004" z="-0.041"/></rotate></keyframe>
          <keyframe time="1"><rotate angle="0.394"><axis x="-0.999" y="0.002" z="-0.045"/></rotate></keyframe>
          <keyframe time="1.05"><rotate angle="0.265"><axis x="-0.998" y="0.001" z="-0.06"/></rotate></keyframe>
          <keyframe time="1.1"><rotate angle="0.181"><axis x="-0.996" y="0" z="-0.084"/></rotate></keyframe>
        </keyframes></track>
        <track bone="thigh.R"><keyframes>
          <keyframe time="0"><rotate angle="0.181"><axis x="-0.996" y="0.015" z="-0.083"/></rotate></keyframe>
          <keyframe time="0.05"><rotate angle="0.492"><axis x="-0.999" y="0.013" z="-0.032"/></rotate></keyframe>
          <keyframe time="0.1"><rotate angle="0.885"><axis x="-1" y="0.014" z="-0.02"/></rotate></keyframe>
          <keyframe time="0.15"><rotate angle="0.913"><axis x="-1" y="0.014" z="-0.02"/></rotate></keyframe>
          <keyframe time="0.2"><rotate angle="0.397"><axis x="-0.999" y="0.01" z="-0.039"/></rotate></keyframe>
          <keyframe time="0.25"><rotate angle="0.03"><axis x="-0.871" y="-0.001" z="-0.492"/></rotate></keyframe>
          <keyframe time="0.3"><rotate angle="0.219"><axis x="-0.998" y="0.013" z="-0.069"/></rotate></keyframe>
          <keyframe time="0.35"><rotate angle="0.437"><axis x="-0.999" y="0.015" z="-0.036"/></rotate></keyframe>
          <keyframe time="0.4"><rotate angle="0.617"><axis x="-1" y="0.017" z="-0.027"/></rotate></keyframe>
          <keyframe time="0.45"><rotate angle="0.74"><axis x="-1" y="0.018" z="-0.023"/></rotate></keyframe>
          <keyframe time="0.5"><rotate angle="0.787"><axis x="-1" y="0.019" z="-0.022"/></rotate></keyframe>
          <keyframe time="0.55"><rotate angle="0.746"><axis x="-1" y="0.018" z="-0.023"/></rotate></keyframe>
          <keyframe time="0.6"><rotate angle="0.636"><axis x="-1" y="0.016" z="-0.026"/></rotate></keyframe>
          <keyframe time="0.65"><rotate angle="0.47"><axis x="-0.999" y="0.014" z="-0.033"/></rotate></keyframe>
          <keyframe time="0.7"><rotate angle="0.26"><axis x="-0.998" y="0.011" z="-0.058"/></rotate></keyframe>
          <keyframe time="0.75"><rotate angle="0.068"><axis x="-0.976" y="-0.001" z="-0.217"/></rotate></keyframe>
          <keyframe time="0.8"><rotate angle="0.401"><axis x="-0.999" y="0.011" z="-0.038"/></rotate></keyframe>
          <keyframe time="0.85"><rotate angle="0.957"><axis x="-1" y="0.014" z="-0.019"/></rotate></keyframe>
          <keyframe time="0.9"><rotate angle="0.997"><axis x="-1" y="0.014" z="-0.019"/></rotate></keyframe>
          <keyframe time="0.95"><rotate angle="0.824"><axis x="-1" y="0.013" z="-0.021"/></rotate></keyframe>
          <keyframe time="1"><rotate angle="0.574"><axis x="-1" y="0.013" z="-0.028"/></rotate></keyframe>
          <keyframe time="1.05"><rotate angle="0.317"><axis x="-0.999" y="0.014" z="-0.048"/></rotate></keyframe>
          <keyframe time="1.1"><rotate angle="0.181"><axis x="-0.996" y="0.015" z="-0.083"/></rotate></keyframe>
        </keyframes></track>
        <track bone="shin.R"><keyframes>
          <keyframe time="0"><rotate angle="0.36"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.05"><rotate angle="0.773"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.1"><rotate angle="1.199"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.15"><rotate angle="1.209"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.2"><rotate angle="0.523"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.25"><rotate angle="0.004"><axis x="-1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.3"><rotate angle="0.369"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.35"><rotate angle="0.781"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.4"><rotate angle="1.115"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.45"><rotate angle="1.343"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.5"><rotate angle="1.43"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.55"><rotate angle="1.343"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.6"><rotate angle="1.115"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.65"><rotate angle="0.781"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.7"><rotate angle="0.367"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.75"><rotate angle="0.01"><axis x="-1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.8"><rotate angle="0.542"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.85"><rotate angle="1.248"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.9"><rotate angle="1.297"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.95"><rotate angle="1.133"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="1"><rotate angle="0.866"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="1.05"><rotate angle="0.551"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="1.1"><rotate angle="0.36"><axis x="1" y="0" z="0"/></rotate></keyframe>
        </keyframes></track>
        <track bone="foot.R"><keyframes>
          <keyframe time="0"><rotate angle="0.181"><axis x="-0.996" y="0" z="0.084"/></rotate></keyframe>
          <keyframe time="0.05"><rotate angle="0.358"><axis x="-0.999" y="-0.002" z="0.047"/></rotate></keyframe>
          <keyframe time="0.1"><rotate angle="0.514"><axis x="-0.999" y="-0.004" z="0.041"/></rotate></keyframe>
          <keyframe time="0.15"><rotate angle="0.512"><axis x="-0.999" y="-0.004" z="0.041"/></rotate></keyframe>
          <keyframe time="0.2"><rotate angle="0.226"><axis x="-0.998" y="-0.003" z="0.07"/></rotate></keyframe>
          <keyframe time="0.25"><rotate angle="0.153"><axis x="0.995" y="0.006" z="0.096"/></rotate></keyframe>
          <keyframe time="0.3"><rotate angle="0.274"><axis x="0.998" y="0.012" z="0.055"/></rotate></keyframe>
          <keyframe time="0.35"><rotate angle="0.096"><axis x="0.984" y="0.038" z="0.172"/></rotate></keyframe>
          <keyframe time="0.4"><rotate angle="0.086"><axis x="-0.975" y="0.045" z="0.216"/></rotate></keyframe>
          <keyframe time="0.45"><rotate angle="0.211"><axis x="-0.995" y="0.02" z="0.1"/></rotate></keyframe>
          <keyframe time="0.5"><rotate angle="0.261"><axis x="-0.996" y="0.017" z="0.085"/></rotate></keyframe>
          <keyframe time="0.55"><rotate angle="0.209"><axis x="-0.995" y="0.02" z="0.101"/></rotate></keyframe>
          <keyframe time="0.6"><rotate angle="0.081"><axis x="-0.972" y="0.047" z="0.232"/></rotate></keyframe>
          <keyframe time="0.65"><rotate angle="0.105"><axis x="0.987" y="0.033" z="0.158"/></rotate></keyframe>
          <keyframe time="0.7"><rotate angle="0.285"><axis x="0.999" y="0.01" z="0.053"/></rotate></keyframe>
          <keyframe time="0.75"><rotate angle="0.167"><axis x="0.996" y="0.004" z="0.088"/></rotate></keyframe>
          <keyframe time="0.8"><rotate angle="0.237"><axis x="-0.998" y="-0.003" z="0.067"/></rotate></keyframe>
          <keyframe time="0.85"><rotate angle="0.523"><axis x="-0.999" y="-0.005" z="0.041"/></rotate></keyframe>
          <keyframe time="0.9"><rotate angle="0.541"><axis x="-0.999" y="-0.005" z="0.041"/></rotate></keyframe>
          <keyframe time="0.95"><rotate angle="0.49"><axis x="-0.999" y="-0.004" z="0.041"/></rotate></keyframe>
          <keyframe time="1"><rotate angle="0.394"><axis x="-0.999" y="-0.002" z="0.045"/></rotate></keyframe>
          <keyframe time="1.05"><rotate angle="0.265"><axis x="-0.998" y="-0.001" z="0.06"/></rotate></keyframe>
          <keyframe time="1.1"><rotate angle="0.181"><axis x="-0.996" y="0" z="0.084"/></rotate></keyframe>
        </keyframes></track>
      </tracks>
    </animation>
    <animation name="punch" length="0.6">
      <tracks>
        <track bone="spine"><keyframes>
          <keyframe time="0"><rotate angle="0.102"><axis x="0.514" y="-0.857" z="0.022"/></rotate></keyframe>
          <keyframe time="0.05"><rotate angle="0.121"><axis x="0.4" y="-0.916" z="0.022"/></rotate></keyframe>
          <keyframe time="0.1"><rotate angle="0.142"><axis x="0.314" y="-0.949" z="0.021"/></rotate></keyframe>
          <keyframe time="0.15"><rotate angle="0.073"><axis x="0.828" y="-0.561" z="0.017"/></rotate></keyframe>
          <keyframe time="0.2"><rotate angle="0.16"><axis x="0.555" y="0.831" z="-0.037"/></rotate></keyframe>
          <keyframe time="0.25"><rotate angle="0.25"><axis x="0.417" y="0.907" z="-0.048"/></rotate></keyframe>
          <keyframe time="0.3"><rotate angle="0.25"><axis x="0.417" y="0.907" z="-0.048"/></rotate></keyframe>
          <keyframe time="0.35"><rotate angle="0.25"><axis x="0.417" y="0.907" z="-0.048"/></rotate></keyframe>
          <keyframe time="0.4"><rotate angle="0.218"><axis x="0.454" y="0.89" z="-0.044"/></rotate></keyframe>
          <keyframe time="0.45"><rotate angle="0.145"><axis x="0.595" y="0.803" z="-0.035"/></rotate></keyframe>
          <keyframe time="0.5"><rotate angle="0.075"><axis x="0.95" y="0.313" z="-0.011"/></rotate></keyframe>
          <keyframe time="0.55"><rotate angle="0.08"><axis x="0.727" y="-0.686" z="0.02"/></rotate></keyframe>
          <keyframe time="0.6"><rotate angle="0.102"><axis x="0.514" y="-0.857" z="0.022"/></rotate></keyframe>
        </keyframes></track>
        <track bone="chest"><keyframes>
          <keyframe time="0"><rotate angle="0.14"><axis x="0" y="-1" z="0"/></rotate></keyframe>
          <keyframe time="0.05"><rotate angle="0.174"><axis x="0" y="-1" z="0"/></rotate></keyframe>
          <keyframe time="0.1"><rotate angle="0.208"><axis x="0" y="-1" z="0"/></rotate></keyframe>
          <keyframe time="0.15"><rotate angle="0.072"><axis x="0" y="-1" z="0"/></rotate></keyframe>
          <keyframe time="0.2"><rotate angle="0.179"><axis x="0" y="1" z="0"/></rotate></keyframe>
          <keyframe time="0.25"><rotate angle="0.314"><axis x="0" y="1" z="0"/></rotate></keyframe>
          <keyframe time="0.3"><rotate angle="0.314"><axis x="0" y="1" z="0"/></rotate></keyframe>
          <keyframe time="0.35"><rotate angle="0.314"><axis x="0" y="1" z="0"/></rotate></keyframe>
          <keyframe time="0.4"><rotate angle="0.267"><axis x="0" y="1" z="0"/></rotate></keyframe>
          <keyframe time="0.45"><rotate angle="0.154"><axis x="0" y="1" z="0"/></rotate></keyframe>
          <keyframe time="0.5"><rotate angle="0.02"><axis x="0" y="1" z="0"/></rotate></keyframe>
          <keyframe time="0.55"><rotate angle="0.092"><axis x="0" y="-1" z="0"/></rotate></keyframe>
          <keyframe time="0.6"><rotate angle="0.14"><axis x="0" y="-1" z="0"/></rotate></keyframe>
        </keyframes></track>
        <track bone="neck"><keyframes>
          <keyframe time="0"><rotate angle="0"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.05"><rotate angle="0"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.1"><rotate angle="0"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.15"><rotate angle="0"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.2"><rotate angle="0"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.25"><rotate angle="0"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.3"><rotate angle="0"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.35"><rotate angle="0"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.4"><rotate angle="0"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.45"><rotate angle="0"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.5"><rotate angle="0"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.55"><rotate angle="0"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.6"><rotate angle="0"><axis x="1" y="0" z="0"/></rotate></keyframe>
        </keyframes></track>
        <track bone="head"><keyframes>
          <keyframe time="0"><rotate angle="0.192"><axis x="0" y="1" z="0"/></rotate></keyframe>
          <keyframe time="0.05"><rotate angle="0.239"><axis x="0" y="1" z="0"/></rotate></keyframe>
          <keyframe time="0.1"><rotate angle="0.286"><axis x="0" y="1" z="0"/></rotate></keyframe>
          <keyframe time="0.15"><rotate angle="0.099"><axis x="0" y="1" z="0"/></rotate></keyframe>
          <keyframe time="0.2"><rotate angle="0.249"><axis x="0" y="-1" z="0"/></rotate></keyframe>
          <keyframe time="0.25"><rotate angle="0.436"><axis x="0" y="-1" z="0"/></rotate></keyframe>
          <keyframe time="0.3"><rotate angle="0.436"><axis x="0" y="-1" z="0"/></rotate></keyframe>
          <keyframe time="0.35"><rotate angle="0.436"><axis x="0" y="-1" z="0"/></rotate></keyframe>
          <keyframe time="0.4"><rotate angle="0.371"><axis x="0" y="-1" z="0"/></rotate></keyframe>
          <keyframe time="0.45"><rotate angle="0.215"><axis x="0" y="-1" z="0"/></rotate></keyframe>
          <keyframe time="0.5"><rotate angle="0.029"><axis x="0" y="-1" z="0"/></rotate></keyframe>
          <keyframe time="0.55"><rotate angle="0.127"><axis x="0" y="1" z="0"/></rotate></keyframe>
          <keyframe time="0.6"><rotate angle="0.192"><axis x="0" y="1" z="0"/></rotate></keyframe>
        </keyframes></track>
        <track bone="upper_arm.L"><keyframes>
          <keyframe time="0"><rotate angle="1.022"><axis x="-0.28" y="-0.957" z="-0.071"/></rotate></keyframe>
          <keyframe time="0.05"><rotate angle="0.963"><axis x="-0.281" y="-0.958" z="-0.053"/></rotate></keyframe>
          <keyframe time="0.1"><rotate angle="0.899"><axis x="-0.282" y="-0.959" z="-0.035"/></rotate></keyframe>
          <keyframe time="0.15"><rotate angle="1.126"><axis x="-0.278" y="-0.955" z="-0.103"/></rotate></keyframe>
          <keyframe time="0.2"><rotate angle="1.424"><axis x="-0.249" y="-0.947" z="-0.203"/></rotate></keyframe>
          <keyframe time="0.25"><rotate angle="1.542"><axis x="-0.222" y="-0.946" z="-0.237"/></rotate></keyframe>
          <keyframe time="0.3"><rotate angle="1.542"><axis x="-0.222" y="-0.946" z="-0.237"/></rotate></keyframe>
          <keyframe time="0.35"><rotate angle="1.542"><axis x="-0.222" y="-0.946" z="-0.237"/></rotate></keyframe>
          <keyframe time="0.4"><rotate angle="1.504"><axis x="-0.232" y="-0.946" z="-0.227"/></rotate></keyframe>
          <keyframe time="0.45"><rotate angle="1.4"><axis x="-0.253" y="-0.947" z="-0.195"/></rotate></keyframe>
          <keyframe time="0.5"><rotate angle="1.249"><axis x="-0.272" y="-0.951" z="-0.145"/></rotate></keyframe>
          <keyframe time="0.55"><rotate angle="1.096"><axis x="-0.279" y="-0.956" z="-0.094"/></rotate></keyframe>
          <keyframe time="0.6"><rotate angle="1.022"><axis x="-0.28" y="-0.957" z="-0.071"/></rotate></keyframe>
        </keyframes></track>
        <track bone="forearm.L"><keyframes>
          <keyframe time="0"><rotate angle="2.524"><axis x="-1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.05"><rotate angle="2.54"><axis x="-1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.1"><rotate angle="2.556"><axis x="-1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.15"><rotate angle="2.491"><axis x="-1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.2"><rotate angle="2.414"><axis x="-1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.25"><rotate angle="2.414"><axis x="-1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.3"><rotate angle="2.414"><axis x="-1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.35"><rotate angle="2.414"><axis x="-1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.4"><rotate angle="2.411"><axis x="-1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.45"><rotate angle="2.418"><axis x="-1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.5"><rotate angle="2.453"><axis x="-1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.55"><rotate angle="2.501"><axis x="-1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.6"><rotate angle="2.524"><axis x="-1" y="0" z="0"/></rotate></keyframe>
        </keyframes></track>
        <track bone="hand.L"><keyframes>
          <keyframe time="0"><rotate angle="0"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.05"><rotate angle="0"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.1"><rotate angle="0"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.15"><rotate angle="0"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.2"><rotate angle="0"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.25"><rotate angle="0"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.3"><rotate angle="0"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.35"><rotate angle="0"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.4"><rotate angle="0"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.45"><rotate angle="0"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.5"><rotate angle="0"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.55"><rotate angle="0"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.6"><rotate angle="0"><axis x="1" y="0" z="0"/></rotate></keyframe>
        </keyframes></track>
        <track bone="upper_arm.R"><keyframes>
          <keyframe time="0"><rotate angle="0.97"><axis x="-0.26" y="0.924" z="0.281"/></rotate></keyframe>
          <keyframe time="0.05"><rotate angle="1.004"><axis x="-0.168" y="0.932" z="0.321"/></rotate></keyframe>
          <keyframe time="0.1"><rotate angle="1.038"><axis x="-0.092" y="0.925" z="0.369"/></rotate></keyframe>
          <keyframe time="0.15"><rotate angle="0.92"><axis x="-0.464" y="0.859" z="0.216"/></rotate></keyframe>
          <keyframe time="0.2"><rotate angle="1.124"><axis x="-0.935" y="0.339" z="-0.104"/></rotate></keyframe>
          <keyframe time="0.25"><rotate angle="1.601"><axis x="-0.905" y="0.263" z="-0.334"/></rotate></keyframe>
          <keyframe time="0.3"><rotate angle="1.601"><axis x="-0.905" y="0.263" z="-0.334"/></rotate></keyframe>
          <keyframe time="0.35"><rotate angle="1.601"><axis x="-0.905" y="0.263" z="-0.334"/></rotate></keyframe>
          <keyframe time="0.4"><rotate angle="1.375"><axis x="-0.938" y="0.241" z="-0.25"/></rotate></keyframe>
          <keyframe time="0.45"><rotate angle="1.075"><axis x="-0.922" y="0.383" z="-0.066"/></rotate></keyframe>
          <keyframe time="0.5"><rotate angle="0.919"><axis x="-0.721" y="0.683" z="0.121"/></rotate></keyframe>
          <keyframe time="0.55"><rotate angle="0.931"><axis x="-0.403" y="0.885" z="0.235"/></rotate></keyframe>
          <keyframe time="0.6"><rotate angle="0.97"><axis x="-0.26" y="0.924" z="0.281"/></rotate></keyframe>
        </keyframes></track>
        <track bone="forearm.R"><keyframes>
          <keyframe time="0"><rotate angle="2.27"><axis x="-1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.05"><rotate angle="2.378"><axis x="-1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.1"><rotate angle="2.482"><axis x="-1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.15"><rotate angle="2.047"><axis x="-1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.2"><rotate angle="1.059"><axis x="-1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.25"><rotate angle="0"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.3"><rotate angle="0"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.35"><rotate angle="0"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.4"><rotate angle="0.504"><axis x="-1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.45"><rotate angle="1.177"><axis x="-1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.5"><rotate angle="1.721"><axis x="-1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.55"><rotate angle="2.114"><axis x="-1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.6"><rotate angle="2.27"><axis x="-1" y="0" z="0"/></rotate></keyframe>
        </keyframes></track>
        <track bone="hand.R"><keyframes>
          <keyframe time="0"><rotate angle="0"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.05"><rotate angle="0"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.1"><rotate angle="0"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.15"><rotate angle="0"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.2"><rotate angle="0"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.25"><rotate angle="0"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.3"><rotate angle="0"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.35"><rotate angle="0"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.4"><rotate angle="0"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.45"><rotate angle="0"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.5"><rotate angle="0"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.55"><rotate angle="0"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.6"><rotate angle="0"><axis x="1" y="0" z="0"/></rotate></keyframe>
        </keyframes></track>
      </tracks>
    </animation>
    <animation name="look" length="0.8">
      <tracks>
        <track bone="spine"><keyframes>
          <keyframe time="0"><rotate angle="0"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.1"><rotate angle="0.244"><axis x="0" y="1" z="0"/></rotate></keyframe>
          <keyframe time="0.2"><rotate angle="0.244"><axis x="0" y="-1" z="0"/></rotate></keyframe>
          <keyframe time="0.3"><rotate angle="0.14"><axis x="-1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.4"><rotate angle="0.14"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.5"><rotate angle="0.281"><axis x="-0.494" y="0.867" z="0.061"/></rotate></keyframe>
          <keyframe time="0.6"><rotate angle="0.281"><axis x="-0.494" y="-0.867" z="-0.061"/></rotate></keyframe>
          <keyframe time="0.7"><rotate angle="0.281"><axis x="0.494" y="0.867" z="-0.061"/></rotate></keyframe>
          <keyframe time="0.8"><rotate angle="0.281"><axis x="0.494" y="-0.867" z="0.061"/></rotate></keyframe>
        </keyframes></track>
        <track bone="chest"><keyframes>
          <keyframe time="0"><rotate angle="0"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.1"><rotate angle="0.367"><axis x="0" y="1" z="0"/></rotate></keyframe>
          <keyframe time="0.2"><rotate angle="0.367"><axis x="0" y="-1" z="0"/></rotate></keyframe>
          <keyframe time="0.3"><rotate angle="0.209"><axis x="-1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.4"><rotate angle="0.209"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.5"><rotate angle="0.422"><axis x="-0.491" y="0.845" z="0.211"/></rotate></keyframe>
          <keyframe time="0.6"><rotate angle="0.422"><axis x="-0.491" y="-0.845" z="-0.211"/></rotate></keyframe>
          <keyframe time="0.7"><rotate angle="0.422"><axis x="0.491" y="0.845" z="-0.211"/></rotate></keyframe>
          <keyframe time="0.8"><rotate angle="0.422"><axis x="0.491" y="-0.845" z="0.211"/></rotate></keyframe>
        </keyframes></track>
        <track bone="neck"><keyframes>
          <keyframe time="0"><rotate angle="0"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.1"><rotate angle="0.244"><axis x="0" y="1" z="0"/></rotate></keyframe>
          <keyframe time="0.2"><rotate angle="0.244"><axis x="0" y="-1" z="0"/></rotate></keyframe>
          <keyframe time="0.3"><rotate angle="0.14"><axis x="-1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.4"><rotate angle="0.14"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.5"><rotate angle="0.281"><axis x="-0.494" y="0.794" z="0.354"/></rotate></keyframe>
          <keyframe time="0.6"><rotate angle="0.281"><axis x="-0.494" y="-0.794" z="-0.354"/></rotate></keyframe>
          <keyframe time="0.7"><rotate angle="0.281"><axis x="0.494" y="0.794" z="-0.354"/></rotate></keyframe>
          <keyframe time="0.8"><rotate angle="0.281"><axis x="0.494" y="-0.794" z="0.354"/></rotate></keyframe>
        </keyframes></track>
        <track bone="head"><keyframes>
          <keyframe time="0"><rotate angle="0"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.1"><rotate angle="0.367"><axis x="0" y="1" z="0"/></rotate></keyframe>
          <keyframe time="0.2"><rotate angle="0.367"><axis x="0" y="-1" z="0"/></rotate></keyframe>
          <keyframe time="0.3"><rotate angle="0.209"><axis x="-1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.4"><rotate angle="0.209"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.5"><rotate angle="0.422"><axis x="-0.491" y="0.722" z="0.487"/></rotate></keyframe>
          <keyframe time="0.6"><rotate angle="0.422"><axis x="-0.491" y="-0.722" z="-0.487"/></rotate></keyframe>
          <keyframe time="0.7"><rotate angle="0.422"><axis x="0.491" y="0.722" z="-0.487"/></rotate></keyframe>
          <keyframe time="0.8"><rotate angle="0.422"><axis x="0.491" y="-0.722" z="0.487"/></rotate></keyframe>
        </keyframes></track>
      </tracks>
    </animation>
  </animations>
  <animationlinks>
    <animationlink skeletonName="walker.skeleton.xml"/>
  </animationlinks>
</skeleton>
