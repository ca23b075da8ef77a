<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE skeleton SYSTEM "skeleton.dtd">
<skeleton blendmode="cumulative">
<bones>
<bone id="1" name="hip"><position x="0" y="1" z="0"/><rotation angle="1"><axis x="0" y="0" z="1"/></rotation></bone>
<bone id="0" name="knee"><position x="1.5" y="0" z="0"/><rotation angle="0"><axis x="1" y="0" z="0"/></rotation><scale x="2"/></bone>
</bones>
<bonehierarchy><boneparent bone="knee" parent="hip"/></bonehierarchy>
<animations>
<animation name="go" length="2"><tracks>
<track bone="knee"><keyframes>
<keyframe time="0"/>
<keyframe time="0.5"><translate x="0" y="2e-1" z="0"/><rotate angle="4"><axis x="0" y="1" z="0"/></rotate><scale factor="3"/></keyframe>
<keyframe time="0.5"><translate x="1" y="0" z="0"/></keyframe>
</keyframes></track>
<track bone="hip"><keyframes><keyframe time="3"/><keyframe time="-1"><scale y="2"/></keyframe></keyframes></track>
</tracks></animation>
<animation name="nod" length="1"><baseinfo baseanimationname="go" basekeyframetime="0.25"/><tracks>
<track bone="knee"><keyframes><keyframe time="1"><rotate angle="1"><axis x="1" y="0" z="0"/></rotate></keyframe></keyframes></track>
</tracks></animation>
</animations>
<animationlinks><animationlink skeletonName="moves.skeleton" scale="0.5"/></animationlinks>
</skeleton>
